"""A creature's pools, as pips to click."""
