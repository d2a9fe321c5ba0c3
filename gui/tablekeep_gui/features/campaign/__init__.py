"""Campaigns in the window: the dock, game sessions and notes, encounters and the library."""
