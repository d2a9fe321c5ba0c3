"""The commands that run in a terminal, with no Qt."""
