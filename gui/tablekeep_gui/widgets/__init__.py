"""Small widgets and painting shared by the sheet and the docks."""
