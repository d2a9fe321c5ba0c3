"""Merging two files of one sheet, for `tablekeep merge`."""

from dataclasses import replace
from pathlib import Path

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.merge.fields import Difference
from tablekeep_rules.files.merge.sheets import merge_sheets
from tablekeep_rules.files.rulesets import bundled_name, load_ruleset, ruleset_path
from tablekeep_rules.files.sheets import SheetFile, moved, open_sheet, read_sheet, revised
from tablekeep_rules.files.storage.disk import read_file, write_file
from tablekeep_rules.host.saving.changes import field_text, side_text
from tablekeep_rules.sheet.model import Sheet

_LOCK = "a Lock's choice is altered or removed"


def _comparable(file: SheetFile, mine: SheetFile) -> Sheet:
    """With its ruleset as `mine` would name it; a copy of the same rules is no difference."""
    if file.ruleset == mine.ruleset:
        return replace(file.sheet, ruleset=mine.sheet.ruleset)
    return moved(file.sheet, file.path.parent, mine.path.parent)


def _complaint(difference: Difference) -> str:
    what = "conflict" if difference.conflict else _LOCK
    sides = (("base", difference.base), ("mine", difference.mine), ("theirs", difference.theirs))
    texts = (f"{name}: {' '.join(side_text(difference, side).split()):.80}" for name, side in sides)
    return f"{field_text(difference)}: {what} ({'; '.join(texts)})"


def _open_beside(path: Path, mine: SheetFile) -> SheetFile:
    """A version that travelled without its house ruleset is read under that of `mine`."""
    if mine.ruleset_paths:
        file = read_sheet(read_file(path), path, mine.ruleset)
        reference = file.sheet.ruleset
        if not (bundled_name(reference) or ruleset_path(reference, path.parent).exists()):
            return file
    return open_sheet(path)


def merge_files(base_path: Path, my_path: Path, their_path: Path, out: Path) -> list[str]:
    """Writes `out` in the layout of mine, and gives any warnings; or writes nothing and raises."""
    mine = open_sheet(my_path)
    others = [_open_beside(path, mine) for path in (base_path, their_path)]
    base, theirs = (_comparable(file, mine) for file in others)
    merged = merge_sheets(base, mine.sheet, theirs, ruleset=mine.ruleset)
    if complaints := [_complaint(one) for one in merged.differences if not one.harmless]:
        raise TablekeepError("\n".join([*complaints, "Nothing was written."]))
    ruleset = load_ruleset(merged.sheet.ruleset, my_path.parent)
    content, _ = revised(mine, moved(merged.sheet, my_path.parent, out.parent), ruleset)
    warnings = read_sheet(content, out).warnings
    write_file(out, content)
    my_changes = merge_sheets(base, base, mine.sheet).differences
    altered = (field_text(one) for one in my_changes if one.breaks_lock)
    return [*map(str, warnings), *(f"{my_path}: warning: {field}: {_LOCK}" for field in altered)]
