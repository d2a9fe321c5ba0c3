"""The order, its turns and rounds, and time outside a sequence."""
