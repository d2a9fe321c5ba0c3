"""Where Tablekeep keeps its own files."""

import os
from pathlib import Path


def data_folder() -> Path:
    """Settings, backups and the table without a campaign. TABLEKEEP_HOME moves it."""
    if home := os.environ.get("TABLEKEEP_HOME"):
        return Path(home).absolute()
    from platformdirs import user_data_path

    return user_data_path("tablekeep", appauthor=False)
