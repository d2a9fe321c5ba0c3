"""The Log dock, and the keeping of the log on disk."""
