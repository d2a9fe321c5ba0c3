"""Throws, contests and their exact odds."""
