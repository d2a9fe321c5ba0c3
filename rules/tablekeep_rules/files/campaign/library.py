"""Abilities and gear kept for reuse, one to a file."""

from contextlib import suppress
from pathlib import Path

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.campaign.campaigns import LIBRARY, scan
from tablekeep_rules.files.campaign.index import peek
from tablekeep_rules.files.problems import Problem
from tablekeep_rules.files.schema.documents import load_text
from tablekeep_rules.files.sheets import entry_document, entry_text, parse_entry
from tablekeep_rules.files.storage.disk import free_path, make_folder, write_file
from tablekeep_rules.names import plain, same
from tablekeep_rules.sheet.model import Ability, Gear


def read_entry(path: Path) -> Ability | Gear:
    return parse_entry(load_text(path).text, str(path))


def entry_warnings(path: Path) -> list[Problem]:
    """Raises FileError if it cannot be read."""
    return list(entry_document(load_text(path), str(path)).warnings)


def write_entry(home: Path, item: Ability | Gear) -> Path:
    folder = home / LIBRARY / ("abilities" if isinstance(item, Ability) else "gear")
    make_folder(folder)
    path = free_path(folder, item.name)
    write_file(path, entry_text(item).encode())
    return path


def entry_like(home: Path, item: Ability | Gear) -> Path | None:
    """The library's entry of that kind and name."""
    for file in (found.path for found in scan(home / LIBRARY) if not found.is_dir()):
        seen = peek(file)
        if seen is None or plain(item.name) in seen.words:
            with suppress(TablekeepError):
                entry = read_entry(Path(file))
                if type(entry) is type(item) and same(entry.name, item.name):
                    return Path(file)
    return None
