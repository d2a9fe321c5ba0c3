"""Files in and out: the only code that touches the disk."""
