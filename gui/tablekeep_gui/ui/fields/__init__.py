"""Controls that each edit one value."""
