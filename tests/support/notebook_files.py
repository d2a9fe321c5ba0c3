def write(home, name, text):
    """A file in the notebook of the campaign in `home`."""
    path = home / "notebook" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path
