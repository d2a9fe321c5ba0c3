"""YAML text: reading it into a tree, and splicing changes back into it."""
