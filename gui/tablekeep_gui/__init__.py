"""The window, the command line and the printed page. Internal: nothing here is public."""
