"""Creatures in play: actions, the sequence, and one module per mechanic."""
