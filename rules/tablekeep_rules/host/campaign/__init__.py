"""An open campaign: its shelves, game sessions and encounters."""
