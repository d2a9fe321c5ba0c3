"""A roll's situation: a button whose tick boxes open beside it, leaving the odds in sight."""

from collections.abc import Collection
from dataclasses import replace

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QWidget

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import allow, column, label, row, set_rule, tip
from tablekeep_gui.ui.fields.choices import Tick
from tablekeep_gui.ui.fields.numbers import SpinBox
from tablekeep_gui.ui.fields.tick_lines import TickLines
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_gui.ui.text import whole_width
from tablekeep_rules.dice.roll import level_name
from tablekeep_rules.names import fold
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.glossary import meaning
from tablekeep_rules.sheet.rolls import pool_tags
from tablekeep_rules.sheet.situation import BOONS, PLAIN, UNTICKING, WORDS, Situation, words_for
from tablekeep_rules.sheet.subjects import tags_to_offer
from tablekeep_rules.wording import signed

_MOST_FLAT = 1000
_TAGS_RULE = "V10"
_KNOWN = "Ticked from what the table knows. Untick it if it does not hold."
_TAG = "An effect or a condition names “{}”. Tick it if this roll counts."
SHOOTING = ("into-melee", "into-grapple", "point-blank")
KINDS = ("attack", "defense", "mobility", "manifest")
_BOONS = tuple(BOONS.values())
_GROUPS = {
    "BOONS AND PENALTIES": _BOONS,
    "SHOOTING": SHOOTING,
    "THE ACTION": tuple(name for name in WORDS if name not in (*_BOONS, *SHOOTING, *KINDS)),
}


def show_beside(button: QWidget, popup: QWidget) -> None:
    """Beside the dock that holds the button, towards the middle of the window."""
    popup.adjustSize()
    window, holder = button.window(), button.parentWidget()
    while holder and holder.parentWidget() not in (window, None):
        holder = holder.parentWidget()
    holder = holder or button
    left = holder.mapToGlobal(QPoint()).x()
    on_right = left + holder.width() // 2 > window.geometry().center().x()
    x = left - popup.width() if on_right else left + holder.width()
    y, screen = button.mapToGlobal(QPoint()).y(), button.screen().availableGeometry()
    popup.move(
        max(screen.left(), min(x, screen.right() - popup.width())),
        max(screen.top(), min(y, screen.bottom() - popup.height())),
    )
    popup.show()


class TickBoxes(QFrame):
    def __init__(self, owner: "SituationButton", words: Collection[str], distance: bool) -> None:
        super().__init__(owner, Qt.WindowType.Popup)
        self._owner = owner
        self.setAccessibleName(owner.accessibleName())
        self.setFrameShape(QFrame.Shape.Box)
        self.boxes: dict[str, Tick] = {}
        grid = QGridLayout()
        grid.setHorizontalSpacing(theme.px(14))
        grid.setVerticalSpacing(4)
        for title, group in (_GROUPS | {"COUNTS AS": (*KINDS, *owner.tags)}).items():
            if offered := [name for name in group if name in words]:
                top, heading = grid.rowCount(), label(title, "heading")
                heading.setContentsMargins(0, 8 if self.boxes else 0, 0, 0)
                grid.addWidget(heading, top, 0, 1, 2)
                for index, word in enumerate(offered):
                    grid.addWidget(self._box(word), top + 1 + index // 2, index % 2)
        self.flat = SpinBox("Flat adjustment", -_MOST_FLAT, _MOST_FLAT, owner.situation.flat)
        self.flat.valueChanged.connect(self._read)
        numbers = row(label("Flat adjustment"), self.flat, None)
        self.distance = Typed("Distance", owner.situation.distance, hint="in range")
        self.distance.setParent(self)
        self.distance.setMaximumWidth(theme.px(80))
        self.distance.textEdited.connect(self._read)
        self.distance.setVisible(distance)
        set_rule(self.distance, "K8")
        if distance:
            numbers.addWidget(label("Distance"))
            numbers.addWidget(self.distance)
        self.distance.returnPressed.connect(self.close)
        self.setLayout(column(grid, numbers, spacing=10, margins=12))

    def _box(self, word: str) -> Tick:
        owner = self._owner
        self.boxes[word] = box = Tick(owner.title_of(word), word in owner.ticked)
        set_rule(box, WORDS[word].rule if word in WORDS else _TAGS_RULE)
        box.setToolTip(tip(owner.meaning_of(word)))
        box.clicked.connect(lambda checked: owner.tick(word, checked))
        return box

    def _read(self) -> None:
        flat, distance = self.flat.value(), self.distance.text().strip()
        self._owner.edit(replace(self._owner.situation, flat=flat, distance=distance))


class SituationButton(QPushButton):
    edited = Signal()

    def __init__(self, name: str = "Situation", without: Collection[str] = ()) -> None:
        """`without` names words, or "distance", that are not to be offered here."""
        super().__init__()
        self.situation = PLAIN
        self.popup: TickBoxes | None = None
        self.tags: dict[str, str] = {}
        """Those that the roller's effects name, each with its spelling there."""
        self.in_sight = TickLines()
        """For the owner to place: the boxes for tags, and for what the table knows."""
        self._without, self._withheld = without, set[str]()
        self._character: Character | None = None
        self._names: tuple[str, ...] = ()
        self._put_off = ""
        self._of_pool = self._of_table = frozenset[str]()
        self.setAccessibleName(name)
        self.setAutoDefault(False)
        self.setProperty("small", True)
        set_rule(self, "R5")
        set_rule(self.in_sight, _TAGS_RULE)
        self.clicked.connect(self.open)
        self.in_sight.ticked.connect(self.tick)
        self._describe()

    def sizeHint(self) -> QSize:
        """The same whatever is ticked, so that the buttons beside it hold still."""
        widest = whole_width("Situation · 9", self) - whole_width(self.text(), self)
        return super().sizeHint() + QSize(max(widest, 0), 0)

    def set_roller(self, character: Character | None, names: tuple[str, ...]) -> None:
        """Drops whatever its ruleset has no rule for, and tags that its effects no longer name."""
        if character is self._character and names == self._names:
            return
        if character is not self._character:
            self.tags = {fold(tag): tag for tag in tags_to_offer(character)} if character else {}
        self._character, self._names = character, names
        self._of_pool = pool_tags(character, names) if character else frozenset()
        words = self.situation.words & self._possible()
        distance = self.situation.distance if self._takes_distance() else ""
        self.situation = replace(self.situation, words=words, distance=distance)
        self._describe()

    def know(self, tags: frozenset[str]) -> None:
        """What the table knows of the roll beyond its pool."""
        if tags != self._of_table:
            self._of_table = tags
            self._describe()

    def allow_words(self, words: Collection[str], allowed: bool) -> None:
        """Those that are not allowed are unticked, and not offered."""
        if allowed:
            self._withheld.difference_update(words)
        else:
            self._withheld.update(words)
            self.set_situation(replace(self.situation, words=self.situation.words - {*words}))

    def put_off(self, reason: str) -> None:
        """Disables it while there is a reason to."""
        if reason != self._put_off:
            self._put_off = reason
            self.setEnabled(not reason)
            allow(self.in_sight, reason)
            self._describe()

    def set_situation(self, situation: Situation) -> None:
        if situation != self.situation:
            self.situation = situation
            self._describe()

    def edit(self, situation: Situation) -> None:
        self.set_situation(situation)
        self.edited.emit()

    def tick(self, word: str, on: bool) -> None:
        words, unticked = self.situation.words - {word}, self.situation.unticked - {word}
        if word in self._known():
            unticked |= set() if on else {word}
        elif on:
            words |= {word}
        self.edit(replace(self.situation, words=words, unticked=unticked))

    @property
    def ticked(self) -> frozenset[str]:
        return self.situation.knowing(*self._known()).words

    def title_of(self, word: str) -> str:
        tag = self.tags.get(word, word)
        return WORDS[word].title if word in WORDS else tag[:1].upper() + tag[1:]

    def meaning_of(self, word: str) -> str:
        level = WORDS[word].level if word in WORDS else 0
        if not (level and self._character):
            return ""
        kind = "" if word in _BOONS else f"A {level_name(level)}. "
        return kind + meaning("boon" if level > 0 else "penalty", self._character.ruleset)

    def open(self) -> None:
        if self.popup:
            self.popup.deleteLater()
        words = self._possible().difference(self._without, self._withheld)
        self.popup = TickBoxes(self, words, self._takes_distance())
        show_beside(self, self.popup)
        next(iter(self.popup.boxes.values()), self.popup.flat).setFocus()

    def _possible(self) -> set[str]:
        words = words_for(self._character.ruleset) if self._character else ()
        return {*(word.name for word in words), *self.tags}

    def _known(self) -> list[str]:
        """What is ticked without anybody's doing, and can be unticked here."""
        known = (self._of_pool | self._of_table).difference(self._without)
        return [word for word in (*UNTICKING.values(), *self.tags) if word in known]

    def _takes_distance(self) -> bool:
        shoots = self._character is not None and self._character.ruleset.has(Mechanic.SHOOTING)
        return shoots and "distance" not in self._without

    def _describe(self) -> None:
        situation, ticked, known = self.situation, self.ticked, self._known()
        parts = [self.title_of(word) for word in (*WORDS, *self.tags) if word in ticked]
        parts += filter(None, [signed(situation.flat) * bool(situation.flat), situation.distance])
        self.setText(f"Situation · {len(parts)}" if parts else "Situation…")
        advice = "Boons, penalties, a flat adjustment and more"
        self.setToolTip(tip(self._put_off or ", ".join(parts) or advice))
        self.setAccessibleDescription(", ".join(parts))
        roller = self._character
        held = roller is not None and roller.stacks(roller.ruleset.roles.grappled)
        # Being part of a grapple changes nothing for one who is in none.
        telling = (word for word in known if word in WORDS and (held or word != "grappling"))
        words = {word: (self.title_of(word), _KNOWN) for word in telling}
        words |= {word: (self.title_of(word), _TAG.format(tag)) for word, tag in self.tags.items()}
        self.in_sight.offer(words, ticked)
