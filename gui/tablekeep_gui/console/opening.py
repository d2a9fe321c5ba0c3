"""Opening a sheet named on the command line."""

import sys
from pathlib import Path

from tablekeep_rules.host.disk import open_sheet
from tablekeep_rules.sheet.character import Character


def open_character(path: Path) -> Character:
    """The file's warnings go to standard error."""
    file = open_sheet(path)
    for warning in file.warnings:
        print(warning, file=sys.stderr)
    return Character(file.sheet, file.ruleset)
