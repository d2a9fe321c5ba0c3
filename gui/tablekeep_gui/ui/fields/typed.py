"""Fields that are typed into."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from tablekeep_gui.ui.fields.completer import FieldCompleter
from tablekeep_gui.ui.fields.field import REQUIRED, Field, Mistyped
from tablekeep_gui.ui.fields.parsing import exact_text, parse_exact, parse_whole
from tablekeep_gui.ui.text import whole_width
from tablekeep_gui.ui.theme import px
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.names import spelt
from tablekeep_rules.ruleset.hints import split_names
from tablekeep_rules.sheet.ranks import parse_rank, rank_text


class Typed(QLineEdit, Field):
    def __init__(
        self,
        title: str,
        initial: Any = "",
        *,
        read: Callable[[str], Any] = str,
        write: Callable[[Any], str] = str,
        blank: Any = "",
        hint: str = "",
        short: bool = False,
    ) -> None:
        super().__init__(placeholderText=hint)
        self.edits(title, initial)
        self._read, self._write, self._blank, self.short = read, write, blank, short
        self.start_from(initial)

    def start_from(self, initial: Any) -> None:
        self.initial = self._last_draft = initial
        self.set_value(initial)
        self._start = self.text()

    def draft(self) -> Any:
        """Half of a formula stands for what was last whole, so that a preview does not jump."""
        try:
            self._last_draft = self.value()
        except Mistyped:
            if not self.text().strip():
                return "" if isinstance(self.initial, str) else self.initial
        return self._last_draft

    def sizeHint(self) -> QSize:
        size = super().sizeHint()
        if self.snug:
            words = max(whole_width(self.text() or self.placeholderText()), px(20))
            size.setWidth(min(words + px(22) + 24 * len(self.actions()), px(340)))
        return size

    def set_value(self, value: Any) -> None:
        self.setText("" if value is None else self._write(value))
        self.setCursorPosition(0)

    def value(self) -> Any:
        text = self.text()
        if not text.strip() and self._blank is REQUIRED:
            raise Mistyped(self, "this cannot be left empty.")
        if text == self._start:
            return self.initial
        try:
            return self._read(text.strip()) if text.strip() else self._blank
        except TablekeepError as error:
            raise Mistyped(self, str(error)) from None


def word(title: str, initial: str, options: Iterable[str] = (), **more: Any) -> Typed:
    """Any text, with suggestions."""
    options = list(options)
    field = Typed(title, initial, read=lambda text: spelt(text, options), **more)
    if options:
        FieldCompleter(field, options, several=False)
    return field


def names(title: str, initial: tuple[str, ...], options: Iterable[str], **more: Any) -> Typed:
    options = list(options)

    def read(text: str) -> tuple[str, ...]:
        bracketed = text[0] + text[-1] == "[]" and "]" not in text[:-1] and "," in text
        known = [*initial, *options]
        return tuple(spelt(n, known) for n in split_names(text[1:-1] if bracketed else text, known))

    field = Typed(title, initial, read=read, write=", ".join, blank=(), **more)
    if options:
        FieldCompleter(field, options, several=True)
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


class Prose(QPlainTextEdit, Field):
    def __init__(self, title: str, initial: str) -> None:
        super().__init__(initial, tabChangesFocus=True)
        self.edits(title, initial)
        self.setFixedHeight(px(58 if len(initial) < 150 else 120))
        self._start = self.toPlainText()

    def value(self) -> Any:
        text = self.toPlainText()
        return self.initial if text == self._start else text


def search_field(name: str, hint: str = "") -> Typed:
    field = Typed(name, hint=hint or name)
    field.setClearButtonEnabled(True)
    return field
