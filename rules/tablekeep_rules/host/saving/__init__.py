"""Keeping the open table's sheets and fight on disk."""
