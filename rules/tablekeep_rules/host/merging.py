"""Merging two files of one sheet, for `tablekeep merge`."""

from dataclasses import replace
from pathlib import Path

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.campaign.campaigns import campaign_around
from tablekeep_rules.files.merge.fields import Difference
from tablekeep_rules.files.merge.sheets import merge_sheets
from tablekeep_rules.files.rulesets import bundled_name, load_ruleset, ruleset_path
from tablekeep_rules.files.sent import companions_by_name, rules_mark
from tablekeep_rules.files.sheets import SheetFile, moved, open_sheet, read_sheet, revised
from tablekeep_rules.files.storage.disk import read_file, real_path, write_file
from tablekeep_rules.host.saving.arrivals import read_arrival
from tablekeep_rules.host.saving.changes import field_text, side_text
from tablekeep_rules.host.saving.lineage import Lineage, Relation
from tablekeep_rules.sheet.links import companion_path
from tablekeep_rules.sheet.model import Sheet

_LOCK = "a Lock's choice is altered or removed"


def _comparable(file: SheetFile, mine: SheetFile) -> Sheet:
    """With its links as `mine` would have them. A copy of rules or a companion is no difference."""
    folder, own = file.path.parent, companions_by_name(mine.sheet, mine.path.parent)
    sheet = moved(file.sheet, folder, mine.path.parent)
    there = dict(zip(file.sheet.companions, sheet.companions, strict=True))
    links = (
        own.get(name) or (there[link] if companion_path(link, folder).is_file() else link)
        for name, link in companions_by_name(file.sheet, folder).items()
    )
    reference = mine.sheet.ruleset if file.ruleset == mine.ruleset else sheet.ruleset
    return replace(sheet, ruleset=reference, companions=(*links,), hand_off=mine.sheet.hand_off)


def _complaint(difference: Difference) -> str:
    what = "conflict" if difference.conflict else _LOCK
    what += ": together they spent more than there was" * difference.overdrawn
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


def _relation(mine: SheetFile, their_path: Path) -> tuple[Lineage, Relation] | tuple[None, None]:
    """If either has been sent, the result notes that it holds theirs, as after Receive."""
    arrival, path = read_arrival(their_path, mine.ruleset), real_path(mine.path)
    if not (mine.sheet.hand_off.line or arrival.file.sheet.hand_off.line):
        return None, None
    rules = rules_mark(mine.sheet.ruleset, path.parent)
    lineage = Lineage(path, campaign_around(path), mine.ruleset, rules)
    return lineage, lineage.relation(mine.sheet.hand_off, arrival.file, arrival.portable(rules))


def merge_files(base_path: Path, my_path: Path, their_path: Path, out: Path) -> list[str]:
    """Writes `out` in the layout of mine, and gives any warnings; or writes nothing and raises."""
    mine = open_sheet(my_path)
    others = [_open_beside(path, mine) for path in (base_path, their_path)]
    base, theirs = (_comparable(file, mine) for file in others)
    lineage, relation = _relation(mine, their_path)
    notes, apart = [], bool(relation and relation.kind == "news" and relation.base)
    if relation and relation.kind == "known":
        base = theirs
        notes.append(f"{their_path}: warning: {my_path.name} has these changes already.")
    elif (
        theirs == mine.sheet
        and not apart
        and (base.purse, base.gear) != (theirs.purse, theirs.gear)
    ):
        once = "so what was spent or gained in them counts once"
        notes.append(f"{their_path}: warning: it is the same sheet as {my_path.name}, {once}.")
    merged = merge_sheets(base, mine.sheet, theirs, ruleset=mine.ruleset, apart=apart)
    if complaints := [_complaint(one) for one in merged.differences if not one.harmless]:
        raise TablekeepError("\n".join([*complaints, "Nothing was written."]))
    ruleset = load_ruleset(merged.sheet.ruleset, my_path.parent)
    sheet = merged.sheet
    if lineage and relation and relation.versions:
        sheet = replace(sheet, hand_off=relation.after)
        for version in relation.versions:
            lineage.versions.keep(version)
    content, _ = revised(mine, moved(sheet, my_path.parent, out.parent), ruleset)
    warnings = read_sheet(content, out).warnings
    write_file(out, content)
    my_changes = merge_sheets(base, base, mine.sheet).differences
    altered = (field_text(one) for one in my_changes if one.breaks_lock)
    return [
        *notes,
        *map(str, warnings),
        *(f"{my_path}: warning: {field}: {_LOCK}" for field in altered),
    ]
