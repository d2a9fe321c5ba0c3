"""A second window for the players, drawn from the public view of the table alone."""
