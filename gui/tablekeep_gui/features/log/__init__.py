"""The Log and Notes docks."""
