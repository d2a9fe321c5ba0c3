"""What a ruleset says, and its formulas."""
