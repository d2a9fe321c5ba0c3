"""The window that features are installed into: its docks, store, commands and menus."""
