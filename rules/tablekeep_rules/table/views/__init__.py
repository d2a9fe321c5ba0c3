"""The table as the GM and the players read it."""
