"""What abilities, items and conditions are written in: numbers, outcomes and effects."""
