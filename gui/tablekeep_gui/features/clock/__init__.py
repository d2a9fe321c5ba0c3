"""The day and time, at the foot of a GM's window."""
