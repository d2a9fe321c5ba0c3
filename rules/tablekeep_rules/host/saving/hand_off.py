"""Sending a sheet, with its house rules and its companions, to whoever else keeps it."""

import os
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from pathlib import Path

from tablekeep_rules.errors import Refusal, TablekeepError
from tablekeep_rules.files.rulesets import bundled_name, copy_ruleset, ruleset_path
from tablekeep_rules.files.sent import (
    companions_by_name,
    is_as_sent,
    rules_mark,
    sealed,
    version_in,
)
from tablekeep_rules.files.sheets import open_sheet, read_sheet
from tablekeep_rules.files.storage import backups
from tablekeep_rules.files.storage.disk import file_stem, real_path
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.host.saving.lineage import are_related, lineage_of, set_mark
from tablekeep_rules.host.saving.receiving import Receipt
from tablekeep_rules.sheet.links import companion_path
from tablekeep_rules.table.core.state import Creature


@dataclass
class Parcel:
    files: list[Path] = field(default_factory=list)
    """All that must travel, the sheet first."""
    left_out: list[str] = field(default_factory=list)
    """Companions whose sheets could not be read."""


def send(keeper: Keeper, who: int, path: Path, by: str) -> Parcel:
    """`by` is "GM" or "player". Companions and rules go beside `path`, over no other file."""
    keeper.refuse_if_open(path)
    keeper.refresh()
    _refuse_if_unreceived(keeper, who, path)
    parcel, targets, waiting = Parcel(), {who: real_path(path)}, [who]
    links: dict[int, list[str]] = {}
    while waiting:
        owner = keeper.host.table[waiting.pop()]
        folder, links[owner.id] = keeper.folder_of(owner), []
        for name, link in companions_by_name(owner.sheet, folder).items():
            try:
                one = keeper.open(companion_path(link, folder))
            except TablekeepError:
                parcel.left_out.append(name)
                links[owner.id].append(companion_path(link, folder).name)
                continue
            if one not in targets:
                targets[one] = _place_for(keeper.host.table[one], targets[who].parent, targets)
                waiting.append(one)
            links[owner.id].append(targets[one].name)
    for one, target in reversed(targets.items()):  # an owner's version names its companions
        parcel.files[:0] = _send_one(keeper, one, target, tuple(links[one]), by)
    parcel.files = list(dict.fromkeys(parcel.files))
    return parcel


def _refuse_if_unreceived(keeper: Keeper, who: int, path: Path) -> None:
    """As in a shared folder, where the other side plays in the very file that was sent."""
    try:
        there = Receipt(keeper, who, path) if os.path.isfile(path) else None
    except TablekeepError:
        return
    if there and there.relation.kind == "news" and there.is_trusted and there.offers():
        raise Refusal(f"{path.name} has changes that you lack. Receive it, or choose another name.")


def _place_for(companion: Creature, folder: Path, targets: dict[int, Path]) -> Path:
    """It replaces only an earlier sending of itself that nobody has edited."""
    stem = file_stem(companion.name)
    for number in count(1):
        path = folder / (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml")
        if path in targets.values() or str(path) == companion.source:
            continue
        if not os.path.lexists(path):
            break
        with suppress(TablekeepError):
            old, own = open_sheet(path), companion.sheet.hand_off
            mark = old.sheet.hand_off
            if is_as_sent(old) and are_related(mark, own) and mark.from_ == own.line:
                break
    return path


def _send_one(keeper: Keeper, who: int, path: Path, links: tuple[str, ...], by: str) -> list[Path]:
    creature, rules = keeper.host.table[who], []
    lineage, sheet, folder = (
        lineage_of(keeper, creature),
        creature.sheet,
        keeper.folder_of(creature),
    )
    keeper.refuse_if_open(path)
    own, mark = lineage.next_sending(sheet.hand_off)
    mark = replace(mark, by=by, rules=rules_mark(sheet.ruleset, folder))
    if not bundled_name(sheet.ruleset):
        rules = copy_ruleset(sheet.ruleset, folder, path.parent)
        if path in (*rules, ruleset_path(sheet.ruleset, folder)):
            raise Refusal(f"{path.name} is the name of the house rules. Choose another.")
        sheet = replace(sheet, ruleset=rules[0].name)
    sheet = replace(sheet, companions=links, hand_off=mark)
    content = sealed(sheet, partial(keeper.content_of, who))
    # The sheet here knows of the sending before anybody can answer it.
    lineage.versions.keep(version_in(read_sheet(content, path)))
    set_mark(keeper, who, own)
    keeper.save()
    backups.write_over(path, content, keeper.folder)
    return [path, *rules]
