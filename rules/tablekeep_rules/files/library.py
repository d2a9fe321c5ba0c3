"""Abilities and gear kept for reuse, one to a file."""

from pathlib import Path

from tablekeep_rules.files.campaigns import LIBRARY
from tablekeep_rules.files.disk import free_path, make_folder, write_file
from tablekeep_rules.files.documents import load_text
from tablekeep_rules.files.sheets import entry_text, parse_entry
from tablekeep_rules.sheet.model import Ability, Gear


def read_entry(path: Path) -> Ability | Gear:
    return parse_entry(load_text(path).text, str(path))


def write_entry(home: Path, item: Ability | Gear) -> Path:
    folder = home / LIBRARY / ("abilities" if isinstance(item, Ability) else "gear")
    make_folder(folder)
    path = free_path(folder, item.name)
    write_file(path, entry_text(item).encode())
    return path
