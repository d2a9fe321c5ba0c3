"""A provider for each kind of list on the sheet: its rows, and what can be done to them."""
