"""The forms in which each part of a sheet is edited."""
