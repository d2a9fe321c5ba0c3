"""Sheets and other pages on paper: laid out once, then painted to a PDF, printer or preview."""
