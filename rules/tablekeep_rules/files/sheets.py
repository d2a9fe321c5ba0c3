"""Sheet files."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.problems import FileError, Problem
from tablekeep_rules.files.rulesets import (
    bundled_name,
    is_ruleset,
    read_ruleset,
    ruleset_path,
    ruleset_reference,
    warn_of_strays,
)
from tablekeep_rules.files.schema.documents import (
    Document,
    data_text,
    finish_reading,
    parse_document,
    start_reading,
    write_document,
)
from tablekeep_rules.files.schema.records import Record
from tablekeep_rules.files.schema.shapes import Reading
from tablekeep_rules.files.schema.sheet_shape import ABILITY, GEAR, SHEET
from tablekeep_rules.files.schema.unknown_keys import warn_if_foreign
from tablekeep_rules.files.storage.disk import check_size, make_folder, read_file, write_file
from tablekeep_rules.files.storage.encoding import Decoded, decode
from tablekeep_rules.files.yaml.tree import YamlNode, key_name
from tablekeep_rules.names import find
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.faults import faults
from tablekeep_rules.sheet.model import Ability, Gear, Sheet
from tablekeep_rules.sheet.spelling import respelt


@dataclass(frozen=True)
class SheetFile:
    path: Path
    sheet: Sheet
    ruleset: Ruleset
    warnings: tuple[Problem, ...]
    content: bytes
    """The file as it was read."""
    ruleset_paths: tuple[Path, ...] = ()
    """The house ruleset's file, and those that it extends."""


def open_sheet(path: Path) -> SheetFile:
    """Raises FileError, with every problem in the sheet and its ruleset."""
    return read_sheet(read_file(path), path)


def read_sheet(content: bytes, path: Path, ruleset: Ruleset | None = None) -> SheetFile:
    """Reads `content` as if it were at `path`; under `ruleset`, if that is given."""
    check_size(content, path)
    root, reading = start_reading(decode(content, str(path)), str(path), "a sheet")
    if is_ruleset(root):
        message = "This is a ruleset, not a sheet. A sheet names it under “ruleset”."
        raise reading.failure(root, message)
    if not any(key_name(key.text) in SHEET.shapes for key, _ in root.pairs()):
        raise reading.failure(root, "This is not a sheet. A sheet has a line such as “name: Ada”.")
    sheet = reading.value(SHEET, root, "")
    paths: tuple[Path, ...] = ()
    if ruleset is None:
        ruleset, paths = _ruleset_of(sheet, _home_of(path), root, reading)
    if ruleset:
        sheet = respelt(sheet, ruleset)
        for fault in faults(sheet, ruleset):
            reading.report(root, fault.path, fault.message, fault.warning)
        warn_of_strays(root, SHEET, ruleset, reading)
        _warn_if_foreign(root, sheet, ruleset, reading)
    warnings = finish_reading(reading)
    assert ruleset
    return SheetFile(path, sheet, ruleset, warnings, content, paths)


def _warn_if_foreign(root: YamlNode, sheet: Sheet, ruleset: Ruleset, reading: Reading) -> None:
    """A sheet with ranks of this game may have as many keys of its own as it likes."""
    if sheet.tiers or any(n.line or find(ruleset.attributes, n.name) for n in sheet.attributes):
        return
    keys = [key_name(key.text) for key, _ in root.pairs()]
    in_any_game = sum(key in ("player", "notes", "portrait", "ruleset") for key in keys)
    warn_if_foreign(root, SHEET.shapes, reading, len(sheet.extra) + in_any_game)


def _home_of(path: Path) -> Path:
    """A link to a sheet finds the ruleset beside the sheet itself."""
    return path.resolve().parent if path.is_symlink() else path.parent


def _ruleset_of(
    sheet: Sheet, folder: Path, root: YamlNode, reading: Reading
) -> tuple[Ruleset | None, tuple[Path, ...]]:
    try:
        file = read_ruleset(sheet.ruleset, folder)
    except FileError as error:
        reading.problems += error.problems
    except TablekeepError as error:
        reading.error(root.get("ruleset") or root, str(error))
    else:
        reading.problems += file.warnings
        return file.ruleset, file.paths
    return None, ()


def sheet_text(sheet: Sheet) -> str:
    return data_text(SHEET.data(sheet))


def revised(file: SheetFile, sheet: Sheet, ruleset: Ruleset) -> tuple[bytes, bool]:
    """The file's content changed to hold `sheet`, and whether all of its layout survived."""
    from tablekeep_rules.files.yaml.rewriting import rewrite  # reading alone never needs it

    def reread(text: str) -> Any:
        read = parse_document(Decoded(text), str(file.path), SHEET, "a sheet").value
        return SHEET.data(respelt(read, ruleset))

    source = decode(file.content, str(file.path))
    result = rewrite(source, SHEET.data(respelt(sheet, ruleset)), reread)
    return result.content, result.spliced


def write_sheet(path: Path, sheet: Sheet) -> None:
    """For a sheet that is not open at the table. An existing file keeps its layout."""
    if not path.exists():
        make_folder(path.parent)
        write_file(path, sheet_text(sheet).encode())
    elif (file := open_sheet(path)).sheet != sheet:
        ruleset = read_ruleset(sheet.ruleset, path.parent).ruleset
        write_file(path, revised(file, sheet, ruleset)[0])


def moved(sheet: Sheet, old_folder: Path, new_folder: Path) -> Sheet:
    """The sheet as it must read in another folder to keep its house ruleset."""
    if bundled_name(sheet.ruleset):
        return sheet
    path = ruleset_path(sheet.ruleset, old_folder)
    return replace(sheet, ruleset=ruleset_reference(path, new_folder))


@dataclass(frozen=True)
class _EntryFile:
    ability: Ability | None = None
    gear: Gear | None = None


_ENTRY = Record(_EntryFile, versioned=True, ability=ABILITY, gear=GEAR)


def _entry(item: Ability | Gear) -> _EntryFile:
    return _EntryFile(item) if isinstance(item, Ability) else _EntryFile(gear=item)


def entry_text(item: Ability | Gear) -> str:
    """One ability or item by itself, as the library keeps it."""
    return data_text(_ENTRY.data(_entry(item)))


def rewrite_entry(path: Path, item: Ability | Gear) -> None:
    """Keeps the file's comments."""
    write_document(path, _ENTRY, _entry(item))


def parse_entry(text: str, file: str = "entry") -> Ability | Gear:
    item: Ability | Gear = entry_document(Decoded(text), file).value
    return item


def entry_document(source: Decoded, file: str) -> Document:
    root, reading = start_reading(source, file, "a library entry")
    entry: _EntryFile = reading.value(_ENTRY, root, "")
    if not (entry.ability or entry.gear):
        reading.error(0, "A library entry needs an “ability” or a “gear”.")
    elif entry.ability and entry.gear:
        message = "An entry holds one thing, so this has no effect. Give it a file of its own."
        reading.report(root, ("gear",), message, warning=True)
    return Document(entry.ability or entry.gear, finish_reading(reading))
