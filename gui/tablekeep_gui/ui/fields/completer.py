"""Completing a name by the rule that all names are matched by."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QEvent, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPixmap, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QCompleter, QLineEdit

from tablekeep_gui.ui.controls import ENTER
from tablekeep_gui.ui.theme import px
from tablekeep_resources import ROOT
from tablekeep_rules.names import plain

_PLAIN = Qt.ItemDataRole.UserRole


def chevron() -> QIcon:
    """With a margin, so that in a text field it is as small as that of a combo box."""
    picture = QPixmap(64, 64)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QIcon(str(ROOT / "icons" / "chevron.svg")).paint(painter, 12, 12, 40, 40)
    return QIcon(picture)


class Completer(QCompleter):
    def __init__(self, parent: QObject, options: Iterable[str] = ()) -> None:
        super().__init__(parent)
        self._options = QStandardItemModel(self)
        self.setModel(self._options)
        self.setCompletionRole(_PLAIN)
        self.offer(options)

    def offer(self, options: Iterable[str]) -> None:
        self._options.clear()
        self._known: set[str] = set()
        for option in dict.fromkeys(options):
            self._known.add(plain(option))
            item = QStandardItem(option)
            item.setData(plain(option), _PLAIN)
            self._options.appendRow(item)

    def splitPath(self, path: str) -> list[str]:
        return [plain(path) + " " * path.endswith(" ")]

    def pathFromIndex(self, index: QModelIndex | QPersistentModelIndex) -> str:
        return str(index.data())


class FieldCompleter(Completer):
    """Opens a list under a text field, which holds one name or `several`."""

    def __init__(self, box: QLineEdit, options: Iterable[str], several: bool) -> None:
        super().__init__(box, options)
        self._box, self._several = box, several
        self._around = "", ""
        self.setMaxVisibleItems(12)
        box.setCompleter(self)
        offer = box.addAction(chevron(), QLineEdit.ActionPosition.TrailingPosition)
        offer.setText("Show the suggestions")
        offer.triggered.connect(self._offer_all)

    def _parts(self, text: str) -> tuple[str, str]:
        """The earlier names, and the one being typed, which may have commas of its own."""
        if not self._several:
            return "", text
        starts = [0, *(at + 1 for at, sign in enumerate(text) if sign == ",")]
        begun = (at for at in starts if any(k.startswith(plain(text[at:])) for k in self._known))
        start = next(begun, starts[-1])
        return text[: max(start - 1, 0)], text[start:].lstrip()

    def _offer_all(self) -> None:
        box = self._box
        box.setFocus()
        if self._several and self._parts(box.text())[1]:
            box.setText(f"{box.text()}, ")
        self.setCompletionPrefix("")
        self.complete()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter after a whole name is meant for the form, though the suggestions are showing."""
        if event.type() == QEvent.Type.Show and isinstance(watched, QAbstractItemView):
            watched.setMinimumWidth(px(230))  # a field in a sentence is as narrow as its word
        pressed = (
            event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key()
        )
        if pressed in ENTER and isinstance(watched, QAbstractItemView):
            whole = plain(self._parts(self._box.text())[1]) in self._known
            if whole and not watched.currentIndex().isValid():
                watched.hide()
                return QCoreApplication.sendEvent(self._box.window(), event)
        return super().eventFilter(watched, event)

    def splitPath(self, path: str) -> list[str]:
        """The name at the cursor is the one being typed."""
        text = self._box.text()
        cursor = self._box.cursorPosition() if path and self._several else len(text)
        rest, comma, later = text[cursor:].partition(",")
        earlier, typed = self._parts(text[:cursor] + rest)
        self._around = earlier, comma + later
        return super().splitPath(path and typed)

    def pathFromIndex(self, index: QModelIndex | QPersistentModelIndex) -> str:
        earlier, later = self._around
        return ", ".join(filter(None, [earlier, index.data()])) + later
