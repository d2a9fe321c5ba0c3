"""The pages of the notebook, in the centre of the window."""
