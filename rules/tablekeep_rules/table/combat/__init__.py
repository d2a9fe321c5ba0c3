"""Attacks, damage and grapples."""
