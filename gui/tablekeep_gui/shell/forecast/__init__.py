"""A forecast in the window, which the encounter editor and a running fight both show."""
