"""Shapes, each of which gives a file its reader, its writer and its JSON Schema."""
