"""Campaigns in the window: the dock, game sessions, encounters and the library."""
