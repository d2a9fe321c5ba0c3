"""The rules in words, for the Rules dock, the printed reference and docs/rules.md."""
