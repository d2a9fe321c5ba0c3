"""What lies on a creature: its pools, conditions and lasting effects."""
