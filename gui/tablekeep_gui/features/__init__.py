"""What the window does, a folder for each part. None imports another."""
