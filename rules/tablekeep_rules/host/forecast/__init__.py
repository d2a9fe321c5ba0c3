"""Forecasts: reading what is to be played, and playing it on every core."""
