"""Messages about files, as a notice shows them."""

import os
from pathlib import Path


def without_folder(text: str, path: Path) -> str:
    return text.replace(f"{path.parent}{os.sep}", "")
