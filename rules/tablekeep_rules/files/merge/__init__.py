"""Merging two versions of a sheet."""
