"""A roll's situation: a button whose tick boxes open beside it, leaving the odds in sight."""

from collections.abc import Collection
from dataclasses import replace

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QWidget

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import column, label, row, set_rule, tip
from tablekeep_gui.ui.fields.choices import Tick
from tablekeep_gui.ui.fields.numbers import SpinBox
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_rules.ruleset.model import Mechanic, Ruleset
from tablekeep_rules.sheet.situation import BOONS, PLAIN, WORDS, Situation, Word, words_for
from tablekeep_rules.wording import signed

_MOST_FLAT = 1000
SHOOTING = ("into-melee", "into-grapple", "point-blank")
KINDS = ("attack", "defense", "mobility", "manifest")
_BOONS = tuple(BOONS.values())
_GROUPS = {
    "BOONS AND PENALTIES": _BOONS,
    "SHOOTING": SHOOTING,
    "THE ACTION": tuple(name for name in WORDS if name not in (*_BOONS, *SHOOTING, *KINDS)),
    "COUNTS AS": KINDS,
}


def situation_text(situation: Situation) -> str:
    parts = [word.title for word in WORDS.values() if word.name in situation]
    parts += [signed(situation.flat)] if situation.flat else []
    return ", ".join(filter(None, [*parts, situation.distance]))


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
        for title, group in _GROUPS.items():
            if offered := [WORDS[name] for name in group if name in words]:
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

    def _box(self, word: Word) -> Tick:
        self.boxes[word.name] = box = Tick(word.title, word.name in self._owner.situation)
        set_rule(box, word.rule)
        box.clicked.connect(self._read)
        return box

    def _read(self) -> None:
        words = frozenset(name for name, box in self.boxes.items() if box.isChecked())
        words |= self._owner.situation.words - self.boxes.keys()
        self._owner.edit(Situation(words, self.flat.value(), self.distance.text().strip()))


class SituationButton(QPushButton):
    edited = Signal()

    def __init__(self, name: str = "Situation", without: Collection[str] = ()) -> None:
        """`without` names words, or "distance", that are not to be offered here."""
        super().__init__()
        self.situation = PLAIN
        self.popup: TickBoxes | None = None
        self._without, self._shoots = without, True
        self._ruleset: Ruleset | None = None
        self.setAccessibleName(name)
        self.setAutoDefault(False)
        self.setProperty("small", True)
        set_rule(self, "R5")
        self.clicked.connect(self.open)
        self._describe()

    def set_ruleset(self, ruleset: Ruleset | None) -> None:
        """Drops whatever the ruleset has no rule for."""
        if ruleset is not self._ruleset:
            self._ruleset = ruleset
            words = self.situation.words & self._known()
            distance = self.situation.distance if self._takes_distance() else ""
            self.set_situation(replace(self.situation, words=words, distance=distance))

    def offer_shooting(self, shoots: bool) -> None:
        """Without it, whatever was ticked for a shot is dropped."""
        self._shoots = shoots
        if not shoots:
            self.set_situation(replace(self.situation, words=self.situation.words - {*SHOOTING}))

    def set_situation(self, situation: Situation) -> None:
        if situation != self.situation:
            self.situation = situation
            self._describe()

    def edit(self, situation: Situation) -> None:
        self.set_situation(situation)
        self.edited.emit()

    def open(self) -> None:
        if self.popup:
            self.popup.deleteLater()
        words = self._known().difference(self._without, () if self._shoots else SHOOTING)
        self.popup = TickBoxes(self, words, self._takes_distance())
        self.popup.adjustSize()
        self.popup.move(self._beside(self.popup))
        self.popup.show()
        next(iter(self.popup.boxes.values()), self.popup.flat).setFocus()

    def _known(self) -> set[str]:
        return {word.name for word in words_for(self._ruleset)} if self._ruleset else set()

    def _takes_distance(self) -> bool:
        shoots = self._ruleset is not None and self._ruleset.has(Mechanic.SHOOTING)
        return shoots and "distance" not in self._without

    def _beside(self, popup: QWidget) -> QPoint:
        """Beside the dock that holds the button, towards the middle of the window."""
        window, holder = self.window(), self.parentWidget()
        while holder and holder.parentWidget() not in (window, None):
            holder = holder.parentWidget()
        holder = holder or self
        left = holder.mapToGlobal(QPoint()).x()
        on_right = left + holder.width() // 2 > window.geometry().center().x()
        x = left - popup.width() if on_right else left + holder.width()
        y, screen = self.mapToGlobal(QPoint()).y(), self.screen().availableGeometry()
        return QPoint(
            max(screen.left(), min(x, screen.right() - popup.width())),
            max(screen.top(), min(y, screen.bottom() - popup.height())),
        )

    def _describe(self) -> None:
        situation = self.situation
        many = len(situation.words) + bool(situation.flat) + bool(situation.distance)
        self.setText(f"Situation · {many}" if many else "Situation…")
        advice = "Boons, penalties, a flat adjustment and more"
        self.setToolTip(tip(situation_text(situation) or advice))
        self.setAccessibleDescription(situation_text(situation))
