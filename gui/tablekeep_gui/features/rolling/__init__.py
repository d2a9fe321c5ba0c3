"""The Roll, Contest, Luck and Attack docks."""
