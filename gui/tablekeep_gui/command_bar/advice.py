"""What to offer for a line being typed, and what running it would do."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from tablekeep_gui.menus import Commands
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.play import foresee
from tablekeep_rules.table.commands import COMMANDS, Scope, completions, parse

_MOST_OFFERED = 200


@dataclass(frozen=True)
class Offer:
    """A word to complete, which gives `line`; or a menu's `action`."""

    title: str
    detail: str = ""
    line: str = ""
    action: QAction | None = None


@dataclass(frozen=True)
class Advice:
    offers: tuple[Offer, ...] = ()
    chosen: int = -1
    """The offer that Enter takes; with none, Enter runs the line."""
    outcome: str = ""
    obstacle: str = ""
    """Why the line would be refused as it stands."""


def _title(action: QAction) -> str:
    return action.text().replace("&&", "\0").replace("&", "").replace("\0", "&")


def _entries(place: str, action: QAction) -> Iterator[Offer]:
    submenu = action.menu()
    if isinstance(submenu, QMenu):
        submenu.aboutToShow.emit()
        for inner in submenu.actions():
            yield from _entries(f"{place} › {_title(action)}", inner)
    elif action.text() and action.isVisible() and action.isEnabled():
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        yield Offer(_title(action), " · ".join(filter(None, [f"{place} menu", keys])), "", action)


def _menu_offers(line: str, commands: Commands) -> list[Offer]:
    typed = line.casefold().strip()
    offers = (offer for c in commands.all for offer in _entries(c.menu, c.action))
    words = typed.split()
    found = [o for o in offers if all(w in f"{o.title} {o.detail}".casefold() for w in words)]
    return sorted(
        found,
        key=lambda o: (not o.title.casefold().startswith(typed), typed not in o.title.casefold()),
    )


def _word_offers(line: str, scope: Scope) -> list[Offer]:
    start, words = completions(line, scope)
    is_verb = not line[:start].strip()
    return [
        Offer(
            COMMANDS[word].usage if is_verb else word,
            COMMANDS[word].summary if is_verb else "",
            f"{line[:start]}{word} ",
        )
        for word in words[:_MOST_OFFERED]
    ]


def _parses(line: str, scope: Scope) -> bool:
    try:
        parse(line, scope)
    except TablekeepError:
        return False
    return True


def advise(line: str, scope: Scope, commands: Commands) -> Advice:
    words, typed = _word_offers(line, scope), line.casefold().split()
    if not typed:
        return Advice(tuple(words))
    menus = _menu_offers(line, commands)
    offers = (*words, *menus)
    if typed[0] not in COMMANDS and offers:
        return Advice(offers, 0)
    try:
        return Advice(offers, outcome=foresee(line, scope))
    except TablekeepError as error:
        # "next turn" is a menu's title; but a refused "end" must never run "End the game session".
        is_title = (
            len(typed) > 1 and menus and menus[0].title.casefold().startswith(" ".join(typed))
        )
        if is_title and not _parses(line, scope):
            return Advice(offers, len(words))
        return Advice(offers, obstacle=str(error))
