"""A character, and everything that follows from it."""
