"""Bytes on disk: safe writes, backups, locks and encodings."""
