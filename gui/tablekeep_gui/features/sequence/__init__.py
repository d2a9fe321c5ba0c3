"""The Sequence dock, and the Creature and Table menus."""
