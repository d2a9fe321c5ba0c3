"""A pool's names as chips, with a field that completes the next one."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QEvent, QObject, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QSizePolicy, QWidget

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import ENTER, tip
from tablekeep_gui.ui.fields.completer import Completer
from tablekeep_gui.ui.painting import chip_height, chip_width, paint_box, paint_chip
from tablekeep_gui.ui.toast import toast_of
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find, pick, plain, spelt
from tablekeep_rules.ruleset.plain_dice import has_dice
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.dice_pool import rollable_names
from tablekeep_rules.sheet.glossary import meaning
from tablekeep_rules.sheet.ranks import rank_text
from tablekeep_rules.sheet.renaming import renamings

_PASSING = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)


def _caption(character: Character | None, name: str) -> str:
    if character is None:
        return name
    if node := character.node(name):
        return f"{node.name} {rank_text(node.rank)}"
    if tier := character.tier(name):
        return f"{tier.name} {tier.tier}"
    return f"{name}, untrained" if find(character.ruleset.skills, name) else name


def _explained(character: Character | None, name: str) -> str:
    """What the number on its chip means."""
    if character is None:
        return ""
    if node := character.node(name):
        die = f"d{node.die}" + f" + {node.modifier}" * bool(node.modifier)
        own, word = f"Rank {rank_text(node.rank)} rolls a {die}. Medium {node.medium}.", "node"
    elif tier := character.tier(name):
        own, word = f"Tier {tier.tier}. Medium {tier.medium}.", "Tier"
    else:
        return ""
    return "\n".join([own, *(meaning(one, character.ruleset) for one in (word, "medium"))])


class PoolChip(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.name = self.caption = ""
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def stand_for(self, name: str, caption: str, given: bool, about: str) -> None:
        self.name, self.caption = name, caption if given else f"{caption} ×"
        action = f"{caption} comes with the ability" if given else f"Take {caption} out of the pool"
        self.setAccessibleName(action)
        self.setToolTip(tip(action, about))
        self.setEnabled(not given)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        top = (self.height() - chip_height()) / 2
        rect = paint_chip(painter, QPointF(1, top), self.caption, "accent", self.width() - 2)
        if self.hasFocus():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.colours().text), 1.5))
            painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)


class PoolEdit(QWidget):
    edited = Signal()
    """A person has added or removed a name."""
    submitted = Signal()
    """Enter, with nothing left to add."""
    dice_typed = Signal(str)
    """Plain dice were entered in place of a name, in a pool that `takes_dice`."""

    def __init__(
        self, name: str = "Pool", hint: str = "Type a name", takes_dice: bool = False
    ) -> None:
        super().__init__()
        self._takes_dice = takes_dice
        self.names: tuple[str, ...] = ()
        self.given: tuple[str, ...] = ()
        """They stand before the names, and cannot be taken out."""
        self.chips: list[PoolChip] = []
        self._character: Character | None = None
        self._captions: list[str] = []
        self._hint = hint
        self._completer: Completer | None = None
        self.field = QLineEdit(self)
        self.field.setAccessibleName(f"{name}: add a name")
        self.field.setStyleSheet("background: transparent; border: none; padding: 0")
        self.field.installEventFilter(self)
        self.field.textEdited.connect(self._offer)
        self.setFocusProxy(self.field)
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._arrange()

    def set_pool(self, character: Character | None, names: Sequence[str]) -> None:
        self._character, self.names = character, tuple(names)
        names, closed = (*self.given, *names), self.field.isHidden()
        captions = [_caption(None if closed else character, name) for name in names]
        if captions == self._captions:
            return
        self._captions = captions
        while len(self.chips) < len(names):
            self.chips.append(chip := PoolChip(self))
            chip.clicked.connect(self._remove_clicked)
        for index, chip in enumerate(self.chips):
            if index < len(names):
                about = _explained(None if closed else character, names[index])
                chip.stand_for(names[index], captions[index], index < len(self.given), about)
            chip.setVisible(index < len(names))
        self._arrange()

    def give(self, given: tuple[str, ...], closed: bool = False) -> None:
        """If `closed`, nothing can be added. Ranks are then left out, as it may be for several."""
        if (given, closed) != (self.given, self.field.isHidden()):
            self.given, self._captions = given, [""]
            self.field.setHidden(closed)
            self.set_pool(self._character, self.names)
            self.update()

    def follow(self, character: Character | None) -> None:
        """The same creature after an edit, which may have renamed or renumbered what is here."""
        old = self._character
        renaming = renamings(old, character) if old and character and old is not character else None
        self.set_pool(character, renaming.roll(self.names) if renaming else self.names)

    def _goes_on(self, typed: str) -> bool:
        """Whether a name has a comma after that."""
        groups = rollable_names(self._character) if self._character else ()
        return any(plain(name).startswith(f"{plain(typed)},") for one in groups for name in one)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(70), self.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, focused = theme.colours(), self.field.hasFocus()
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        resting = colours.line if self.field.isHidden() else colours.edge
        edge = colours.accent if focused else resting
        paint_box(painter, self.rect(), edge=edge, thick=1 + focused)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QFocusEvent):
            if event.lostFocus() and event.reason() not in _PASSING:
                self.field.setText("")
            self.update()
        elif kind == QEvent.Type.MouseButtonRelease:
            self._offer()
        elif kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self.take_key(event)
        return False

    def take_key(self, event: QKeyEvent) -> bool:
        key, typed = event.key(), self.field.text().strip()
        if key in ENTER:
            self._add(typed) if typed else self.submitted.emit()
        elif key == Qt.Key.Key_Comma and typed and not self._goes_on(typed):
            self._add(typed)
        elif key == Qt.Key.Key_Backspace and not self.field.text() and self.names:
            self._change(self.names[:-1])
        elif key == Qt.Key.Key_Escape and self.field.text():
            self.field.setText("")
        elif key == Qt.Key.Key_Down:
            self._offer()
        else:
            return False
        return True

    def _arrange(self) -> None:
        line, edge = theme.px(20), theme.px(3)
        room, x, y = max(self.width() - 2 * edge, theme.px(60)), 0, 0
        for chip in self.chips[: len(self._captions)]:
            width = min(ceil(chip_width(chip.caption)) + 2, room)
            if x and x + width > room:
                x, y = 0, y + line
            chip.setGeometry(edge + x, edge + y, width, line)
            x += width + 1
        if room - x < theme.px(14):
            x, y = 0, y + line
        more = "Add" if room - x > theme.px(30) else "+"
        self.field.setPlaceholderText(more if self._captions else self._hint)
        self.field.setGeometry(edge + x, edge + y, room - x, line)
        self.setFixedHeight(y + line + 2 * edge)

    def _offer(self) -> None:
        if self._character is None:
            return
        if self._completer is None:
            self._completer = Completer(self)
            self._completer.setMaxVisibleItems(14)
            self._completer.setWidget(self)
            self._completer.activated.connect(self._add)
            # Making its list, the completer takes the focus policy from this widget's proxy.
            self._completer.popup()
            self.field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        known = dict.fromkeys(name for group in rollable_names(self._character) for name in group)
        names = [name for name in known if name not in (*self.given, *self.names)]
        meant = spelt(self.field.text(), names)
        self._completer.offer(sorted(names, key=lambda name: name != meant))
        self._completer.setCompletionPrefix(self.field.text().strip())
        self._completer.complete()
        if self.field.text().strip() and (popup := self._completer.popup()):
            popup.setCurrentIndex(self._completer.completionModel().index(0, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The list of names hands its keys to this widget while it is open."""
        popup = self._completer.popup() if self._completer else None
        choosing = (*ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Escape)
        if not (popup and popup.isVisible()) or event.key() in choosing:
            if event.key() == Qt.Key.Key_Escape:
                self.field.setText("")
            event.ignore()
        elif not self.take_key(event):
            self.field.keyPressEvent(event)

    def _add(self, typed: str) -> None:
        if self._character is None:
            return
        if self._completer and (popup := self._completer.popup()):
            popup.hide()
        missing = f"{self._character.name} has nothing to roll called"
        try:
            name = pick(typed, *rollable_names(self._character), missing=missing)
        except Refusal as refusal:
            if self._takes_dice and has_dice(typed):
                self.dice_typed.emit(typed)
            else:
                toast_of(self.window()).say(str(refusal), self)
            return
        self.field.setText("")
        die = self._character.node(name) or self._character.tier(name)
        name = die.handle if die else self._character.handle_of(name) or name
        self._change(tuple(dict.fromkeys((*self.names, name))))

    def _remove_clicked(self) -> None:
        chip = self.sender()
        if isinstance(chip, PoolChip):
            self._change(tuple(name for name in self.names if name != chip.name))

    def _change(self, names: tuple[str, ...]) -> None:
        self.set_pool(self._character, names)
        self.edited.emit()
