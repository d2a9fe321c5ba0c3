"""The commands that run in a terminal. Only `export` loads Qt."""
