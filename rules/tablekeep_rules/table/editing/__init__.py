"""Changing a sheet by hand."""
