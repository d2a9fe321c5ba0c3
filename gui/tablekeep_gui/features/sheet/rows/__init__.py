"""The model, view and delegate that every list of the sheet uses."""
