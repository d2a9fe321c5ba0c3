"""The notebook: its pages, their links and tables, and what the players are shown of them."""
