"""Offering the library's changes to the sheets that took its entries."""
