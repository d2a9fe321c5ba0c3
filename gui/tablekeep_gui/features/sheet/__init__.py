"""The character sheet in the centre of the window."""
