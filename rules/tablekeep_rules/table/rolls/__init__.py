"""Throwing dice at the table: checks, contests and Luck."""
