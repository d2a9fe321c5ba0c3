"""The party side by side: pools, nodes, group checks, gear and the stash."""
