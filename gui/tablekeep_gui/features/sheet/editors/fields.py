"""Controls that each edit one value. One left alone gives back exactly what it was given."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from tablekeep_gui.features.sheet.numbers import exact_text, parse_exact, parse_whole
from tablekeep_gui.ui.controls import ComboBox, literal
from tablekeep_gui.ui.fields.completer import Completer
from tablekeep_gui.ui.theme import px
from tablekeep_resources import ROOT
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import plain, spelt
from tablekeep_rules.ruleset.hints import split_names
from tablekeep_rules.sheet.ranks import parse_rank, rank_text

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
REQUIRED = object()
"""Stands for `blank` in a field that may not be left empty."""


class Mistyped(Refusal):
    def __init__(self, field: "Field", reason: str) -> None:
        super().__init__(f"{field.title}: {reason}")
        self.widget = field.widget


class Field(ABC):
    short = False
    """Two such fields share a line of the form."""

    def __init__(self, title: str, widget: QWidget, initial: Any) -> None:
        self.title, self.widget, self.initial = title, widget, initial
        widget.setAccessibleName(title)

    @abstractmethod
    def value(self) -> Any:
        """Raises Mistyped."""


class Typed(Field):
    widget: QLineEdit

    def __init__(
        self,
        title: str,
        initial: Any,
        *,
        read: Callable[[str], Any] = str,
        write: Callable[[Any], str] = str,
        blank: Any = "",
        hint: str = "",
        short: bool = False,
    ) -> None:
        self._start = "" if initial is None else write(initial)
        super().__init__(title, QLineEdit(self._start), initial)
        self._read, self._blank, self.short = read, blank, short
        self.widget.setPlaceholderText(hint)
        self.widget.setCursorPosition(0)

    def value(self) -> Any:
        text = self.widget.text()
        if not text.strip() and self._blank is REQUIRED:
            raise Mistyped(self, "this cannot be left empty.")
        if text == self._start:
            return self.initial
        try:
            return self._read(text.strip()) if text.strip() else self._blank
        except Refusal as error:
            raise Mistyped(self, str(error)) from None


class _Completer(Completer):
    """Completes one of several names, if `several`."""

    def __init__(self, box: QLineEdit, options: Iterable[str], several: bool) -> None:
        options = list(dict.fromkeys(options))
        super().__init__(box, options)
        self._box, self._several, self._known = box, several, set(map(plain, options))
        self._around = "", ""
        self.setMaxVisibleItems(12)
        box.setCompleter(self)
        chevron = QIcon(str(ROOT / "icons" / "chevron.svg"))
        offer = box.addAction(chevron, QLineEdit.ActionPosition.TrailingPosition)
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
        pressed = (
            event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key()
        )
        if pressed in _ENTER and isinstance(watched, QAbstractItemView):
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


def word(title: str, initial: str, options: Iterable[str] = (), **more: Any) -> Typed:
    """Any text, with suggestions."""
    options = list(options)
    field = Typed(title, initial, read=lambda text: spelt(text, options), **more)
    if options:
        _Completer(field.widget, options, several=False)
    return field


def names(title: str, initial: tuple[str, ...], options: Iterable[str], **more: Any) -> Typed:
    options = list(options)

    def read(text: str) -> tuple[str, ...]:
        bracketed = text[0] + text[-1] == "[]" and "]" not in text[:-1] and "," in text
        known = [*initial, *options]
        return tuple(spelt(n, known) for n in split_names(text[1:-1] if bracketed else text, known))

    field = Typed(title, initial, read=read, write=", ".join, blank=(), **more)
    if options:
        _Completer(field.widget, options, several=True)
    return field


def whole(title: str, initial: int | None, blank: Any = None, hint: str = "") -> Typed:
    return Typed(title, initial, read=parse_whole, blank=blank, hint=hint, short=True)


def exact(title: str, initial: Any, blank: Any = None) -> Typed:
    return Typed(title, initial, read=parse_exact, write=exact_text, blank=blank, short=True)


def rank(initial: int | None, blank: Any = REQUIRED) -> Typed:
    hint = "2, 4+1 or d8"
    return Typed(
        "Rank", initial, read=parse_rank, write=rank_text, blank=blank, hint=hint, short=True
    )


class Prose(Field):
    widget: QPlainTextEdit

    def __init__(self, title: str, initial: str) -> None:
        super().__init__(title, QPlainTextEdit(), initial)
        self.widget.setPlainText(initial)
        self.widget.setTabChangesFocus(True)
        self.widget.setFixedHeight(px(58 if len(initial) < 150 else 120))
        self._start = self.widget.toPlainText()

    def value(self) -> Any:
        text = self.widget.toPlainText()
        return self.initial if text == self._start else text


class Tick(Field):
    widget: QCheckBox
    short = True

    def __init__(self, title: str, initial: bool, words: str) -> None:
        super().__init__(title, QCheckBox(literal(words)), initial)
        self.widget.setChecked(initial)

    def value(self) -> bool:
        return self.widget.isChecked()


class Choice(Field):
    widget: ComboBox
    short = True

    def __init__(self, title: str, initial: Any, options: Mapping[Any, str]) -> None:
        super().__init__(title, ComboBox(title), initial)
        shown = dict(options)
        if initial not in shown:
            shown[initial] = str(initial)
        self.options = list(shown)
        self.widget.addItems(list(shown.values()))
        self.widget.setCurrentIndex(self.options.index(initial))

    def value(self) -> Any:
        return self.options[self.widget.currentIndex()]


Fields = dict[str, Field]
"""By the name of the record's attribute that each edits."""


def changes(fields: Fields) -> dict[str, Any]:
    values = {key: field.value() for key, field in fields.items()}
    return {key: value for key, value in values.items() if value != fields[key].initial}


def changed(record: Any, fields: Fields) -> Any:
    return replace(record, **changes(fields))
