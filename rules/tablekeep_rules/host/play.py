"""Running table commands on a host."""

import os
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import BinaryIO

from tablekeep_rules import limits
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.campaign.campaigns import (
    BESTIARY,
    campaign_around,
    find_sheet,
    sheet_names,
)
from tablekeep_rules.files.problems import unreadable
from tablekeep_rules.files.storage.disk import read_file
from tablekeep_rules.files.storage.encoding import decode
from tablekeep_rules.host.campaign.campaign import Campaign
from tablekeep_rules.host.host import Change, Host
from tablekeep_rules.host.notebook.index import PageIndex
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.ruleset.plain_odds import plain_odds
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.apply import preview
from tablekeep_rules.table.commands import Scope, TypeDice, parse
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.rolls.draw import Draw, RandomTable
from tablekeep_rules.table.rolls.plain import RollDice
from tablekeep_rules.wording import count

_EVENTS_FORESEEN = 6
_STREAM = "standard input"


def run_line(
    host: Host, line: str, scope: Scope, prepare: Callable[[Action], None] | None = None
) -> Change | None:
    """`prepare` is given the action just before it is performed."""
    order = parse(line, scope)
    if order is None:
        return None
    if isinstance(order, TypeDice):
        return host.type_dice(order.faces)
    if isinstance(order, str):
        return host.undo() if order == "undo" else host.redo()
    if prepare:
        prepare(order)
    return host.perform(order)


def foresee(line: str, scope: Scope) -> str:
    """What the command would do, in the log's words. Refuses what `run_line` would refuse."""
    order = parse(line, scope)
    if order is None or isinstance(order, str):
        return ""
    if isinstance(order, TypeDice):
        return f"The next rolls take {count(len(order.faces), 'typed face')}"
    applied = preview(scope.table, order)
    if applied is None and isinstance(order, RollDice):
        return plain_odds(order.dice).text(order.needed)
    if applied is None and isinstance(order, Draw):
        return f"Rolls {order.source.dice} on {order.source.name}, in secret"
    if applied is None:
        return "The dice decide"
    texts = [event.text for event in applied.events]
    more = ["…"] if len(texts) > _EVENTS_FORESEEN else []
    return " · ".join(texts[:_EVENTS_FORESEEN] + more)


class SheetFinder:
    """Where the command bar's `add` looks: the campaign, its shelves and the working folder."""

    def __init__(self, keeper: Keeper, campaign: Campaign | None) -> None:
        self._keeper = keeper
        self._home = campaign.folder if campaign else keeper.folder or Path.cwd()
        self._shelves = [self._home / BESTIARY, keeper.sheets_folder]

    def names(self) -> list[str]:
        return list(sheet_names(self._shelves))

    def load(self, name: str) -> tuple[Character, str]:
        return self._keeper.load(find_sheet(name, [self._home, Path.cwd()], self._shelves))


class Game:
    """A table with no window, whose `add` finds files in `folder`, else the working one."""

    def __init__(self, folder: Path, seed: int | None = None) -> None:
        self.host = Host(seed)
        self.keeper = Keeper(self.host, None)
        self.folder = folder

    @property
    def scope(self) -> Scope:
        return Scope(self.host.table, self._load, tables=lambda: self._tables)

    @cached_property
    def _tables(self) -> dict[str, RandomTable]:
        """Those of the campaign that `folder` lies in."""
        home = campaign_around(self.folder)
        return PageIndex(home).all_tables() if home else {}

    def _load(self, file: str) -> tuple[Character, str]:
        return self.keeper.load(self._find(file))

    def _find(self, file: str) -> Path:
        here, path = os.path.exists(file), self.folder / file
        return Path(file) if here and not os.path.exists(path) else path

    def run(self, line: str) -> None:
        run_line(self.host, line, self.scope)

    def play(self, lines: Iterable[str]) -> None:
        """Stops at the first refused line, with its number in the error."""
        for number, line in enumerate(lines, 1):
            try:
                self.run(line)
            except TablekeepError as error:
                raise TablekeepError(f"line {number}: {error}") from error


def script_lines(source: Path | BinaryIO) -> list[str]:
    if isinstance(source, Path):
        return decode(read_file(source), str(source)).text.split("\n")
    content = source.read(limits.FILE_BYTES + 1)
    if len(content) > limits.FILE_BYTES:
        raise unreadable(_STREAM, f"A script may have {limits.FILE_BYTES // 10**6} MB at most.")
    return decode(content, _STREAM).text.split("\n")
