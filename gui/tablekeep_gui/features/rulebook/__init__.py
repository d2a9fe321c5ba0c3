"""The rules as people read them: the Rules dock, F1, and the House rules dialog."""
