"""The forms in which each part of a sheet is edited."""

FORM = "sheet form"
"""The object name of each, by which they are found without loading their code."""
