"""The popovers: each asks for what one action needs."""
