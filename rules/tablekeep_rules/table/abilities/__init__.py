"""Abilities in use: casting, landing and upkeep."""
