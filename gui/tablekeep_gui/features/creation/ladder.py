"""Every rank and Tier of a character with the price of its next step."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import allow, button, column, label, note, row, set_look, set_rule
from tablekeep_gui.ui.fields.completer import Completer
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_gui.ui.painting import paint_die
from tablekeep_gui.ui.scrolling import ScrollArea
from tablekeep_rules.names import find
from tablekeep_rules.ruleset.model import Mechanic, Ruleset
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.prices import Offer, offers
from tablekeep_rules.sheet.ranks import TIER_DIE, die_of
from tablekeep_rules.wording import dotted

_RUNG_WIDTH, _LOWER_WIDTH = 250, 26


@dataclass(frozen=True)
class Terms:
    price: str
    """As it goes on the button."""
    at_maximum: bool = False
    short: int = 0
    """By how many points the price is more than what is left."""


class DieMark(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.sides = TIER_DIE

    def sizeHint(self) -> QSize:
        return QSize(theme.px(24), theme.px(24))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme.colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        paints = colours.outline, colours.card, colours.text
        paint_die(QPainter(self), rect, self.sides, str(self.sides), *paints)


class Rung(QWidget):
    def __init__(self, ladder: "Ladder", offer: Offer) -> None:
        super().__init__()
        self.name, self.level, self.die = note("", offer.name), label(look="bold"), DieMark()
        lower = partial(ladder.lowered.emit, offer.part, offer.name)
        self.down = button("−", lower, name=f"Lower {offer.name}", small=True)
        self.up = button("Raise", partial(ladder.raised.emit, offer.part, offer.name), small=True)
        self.limit = label("at max", "warning")
        parts = self.name, self.limit, self.level, self.die, self.down, self.up
        self.setLayout(row(*parts, spacing=5, grow=self.name))
        self.down.setVisible(ladder.can_lower is not None)
        set_rule(self, "A2" if offer.part == "tiers" else "A1")

    def fill(self, offer: Offer, terms: Terms) -> None:
        self.level.setText(offer.written(offer.level))
        self.die.sides = TIER_DIE if offer.part == "tiers" else die_of(offer.level)
        self.die.update()
        self.limit.setVisible(terms.at_maximum)
        self.up.setText(dotted("Raise", terms.price))
        set_look(self.up, "warning" if terms.at_maximum or terms.short > 0 else "")
        notes = ["past its maximum" * terms.at_maximum, f"{terms.short} short" * (terms.short > 0)]
        what = ", ".join(filter(None, [offer.text, terms.price, *notes]))
        self.up.setAccessibleName(what)
        allow(self.up, "", what)


class Ladder(ScrollArea):
    raised = Signal(str, str)
    lowered = Signal(str, str)
    """Each gives the part of the sheet, and the name."""

    def __init__(
        self, terms: Callable[[Offer], Terms], can_lower: Callable[[Offer], bool] | None = None
    ) -> None:
        super().__init__()
        self.terms, self.can_lower = terms, can_lower
        self.rungs: dict[str, Rung] = {}
        self._built: tuple[object, ...] = ()
        self._character: Character | None = None
        self.learning = Learning(self.raised.emit)

    def fill(self, character: Character) -> None:
        self._character = character
        found = offers(character)
        self.learning.fill(character.ruleset)
        wide = _RUNG_WIDTH + _LOWER_WIDTH * (self.can_lower is not None)
        columns = max(1, (self.width() - theme.px(14)) // theme.px(wide))
        built = (columns, theme.px(100), *((o.part, o.group, o.name) for o in found))
        if built != self._built:
            self._built = built
            self._build(found, character.ruleset, columns)
        for offer in found:
            rung = self.rungs[f"{offer.part}/{offer.name}"]
            rung.fill(offer, self.terms(offer))
            if self.can_lower:
                allow(rung.down, "" if self.can_lower(offer) else "Nothing was spent on this.")
        widest = max((rung.up.sizeHint().width() for rung in self.rungs.values()), default=0)
        for rung in self.rungs.values():
            rung.up.setMinimumWidth(widest)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._character:
            self.fill(self._character)

    def _build(self, found: list[Offer], ruleset: Ruleset, columns: int) -> None:
        """Each group goes under the shortest column so far."""
        groups: dict[str, list[Offer]] = {}
        for offer in found:
            heading = offer.group or (ruleset.words.tiers if offer.part == "tiers" else offer.part)
            groups.setdefault(heading, []).append(offer)
        stacks = [column(spacing=3) for _ in range(columns)]
        self.rungs = {}
        for title, members in groups.items():
            stack = min(stacks, key=lambda stack: stack.count())
            stack.addWidget(label(title.upper(), "heading"))
            for offer in members:
                self.rungs[f"{offer.part}/{offer.name}"] = rung = Rung(self, offer)
                stack.addWidget(rung)
            stack.addSpacing(theme.px(8))
        layout = row(spacing=theme.px(22), margins=(0, 0, 4, 0))
        for stack in stacks:
            stack.addStretch()
            layout.addLayout(stack, 1)
        place = self.verticalScrollBar().value()
        self.hold(layout)
        self.verticalScrollBar().setValue(place)
        for rung in list(self.rungs.values())[:1]:
            self.setFocusProxy(rung.up)


class Learning(QWidget):
    """A skill or domain that the sheet lacks."""

    def __init__(self, learn: Callable[[str, str], object]) -> None:
        super().__init__()
        self._ruleset: Ruleset | None = None
        self.name = Typed("A skill or domain to learn", hint="Something new")
        self.skill = button("Learn skill", lambda: learn("skills", self.name.text()))
        self.domain = button("Learn domain", lambda: learn("domains", self.name.text()))
        self.price = label(look="muted")
        self.setLayout(row(self.name, self.skill, self.domain, self.price))
        self.name.returnPressed.connect(self._enter)
        set_rule(self, "A1")

    def _enter(self) -> None:
        """While names are on offer, Enter chooses among them, and buys nothing."""
        completer = self.name.completer()
        popup = completer.popup() if completer else None
        whole = self._ruleset and find(self._ruleset.skills, self.name.text())
        if not (popup and popup.isVisible()) or (whole and not popup.currentIndex().isValid()):
            self.skill.click()

    def fill(self, ruleset: Ruleset) -> None:
        if ruleset is not self._ruleset:
            self._ruleset = ruleset
            self.name.setCompleter(Completer(self, (skill.name for skill in ruleset.skills)))
            self.price.setText(f"{Offer('skills', '', 0).price} {ruleset.words.points}")
            self.setVisible(ruleset.has(Mechanic.NODES))


def points_text(points: int, ruleset: Ruleset) -> str:
    """Short enough for a button: a name of several words goes by its last."""
    word = ruleset.words.points.split()[-1:] or [""]
    return f"{points} {word[0].removesuffix('s') if points == 1 else word[0]}"
