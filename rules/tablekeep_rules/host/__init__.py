"""One open table with its history, log and files; serves the window and `play` alike."""
