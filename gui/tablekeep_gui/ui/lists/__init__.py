"""What item models and their views share."""
