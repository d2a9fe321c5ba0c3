"""Fields that hold a list of records."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QMenu, QPushButton, QScrollArea, QWidget

from tablekeep_gui.ui.controls import STRETCH, button, column, holding, literal, row
from tablekeep_gui.ui.fields.field import Compound, Field, Fields, changed
from tablekeep_gui.ui.flow import Flow


def order_stops(widget: QWidget) -> None:
    """Makes Tab follow the layout, whatever order the controls were made in."""

    def stops(part: object) -> list[QWidget]:
        inner: Sequence[object] = ()
        if isinstance(part, QLayout):
            items = filter(None, map(part.itemAt, range(part.count())))
            inner = [item.widget() or item.layout() for item in items]
        elif isinstance(part, QScrollArea):
            inner = [part.widget()]
        elif isinstance(part, QWidget):
            if part.focusPolicy() & Qt.FocusPolicy.TabFocus:
                return [part]
            inner = part.children() if isinstance(part, Flow) else [part.layout()]
        return [stop for one in inner for stop in stops(one)]

    for one, following in pairwise(stops(widget.layout())):
        QWidget.setTabOrder(one, following)


def reorder_stops(field: QWidget) -> None:
    """After the field has gained or moved controls."""
    order_stops(field.window().findChild(QWidget, "fields") or field)


def drop_menu(opener: QPushButton, entries: Mapping[str, Callable[[], object]]) -> QMenu:
    menu = QMenu(opener)
    menu.aboutToHide.connect(menu.deleteLater)
    for words, run in entries.items():
        menu.addAction(literal(words)).triggered.connect(lambda _=False, run=run: run())
    menu.popup(opener.mapToGlobal(opener.rect().bottomLeft()))
    return menu


class RecordField(Compound):
    """Part of a list: a record, edited by a few fields side by side."""

    def __init__(self, title: str, record: Any, parts: Fields, layout: QLayout) -> None:
        super().__init__(title, record, layout)
        self.parts = parts

    def value(self) -> Any:
        return changed(self.initial, self.parts)

    def draft(self) -> Any:
        return changed(self.initial, self.parts, draft=True)

    def part(self, key: str | int) -> Field | None:
        return self.parts.get(str(key)) or self.parts.get(f"{key}_")


class ListField(Compound):
    """`new` is what a new line holds, or a dict of such by the words of a menu."""

    lines_changed = Signal()

    def __init__(
        self, title: str, initial: Sequence[Any], noun: str, make: Callable[[Any], Field], new: Any
    ) -> None:
        self._column = column(spacing=4)
        self.adder = button(f"+ Add {noun}", self.offer_new, "quiet")
        layout = column(self._column, row(self.adder, STRETCH), spacing=2)
        super().__init__(title, tuple(initial), layout)
        self._make, self._new = make, new
        self._movers: dict[Field, list[QWidget]] = {}
        self.lines: list[Field] = []
        for item in initial:
            self._append(item)
        self._show_movers()

    def offer_new(self) -> None:
        if isinstance(self._new, dict):
            entries = {words: partial(self.add, item) for words, item in self._new.items()}
            drop_menu(self.adder, entries)
        else:
            self.add(self._new)

    def _append(self, item: Any) -> QWidget:
        """Gives the field's line, which also holds the buttons that move and remove it."""
        field = self._make(item)
        line = holding(layout := row(field, spacing=0, grow=field))
        tools: list[QWidget] = []
        for face, name, run in (
            ("↑", "Move up", partial(self._move, field, line, -1)),
            ("↓", "Move down", partial(self._move, field, line, 1)),
            ("×", "Remove", partial(self._remove, field, line)),
        ):
            tool = button(face, run, "quiet", name=name)
            tool.setToolTip(name)
            layout.addWidget(tool, 0, Qt.AlignmentFlag.AlignTop)
            tools.append(tool)
        self._movers[field] = tools[:2]
        self.lines.append(field)
        self._column.addWidget(line)
        return line

    def add(self, item: Any) -> None:
        self._append(item).show()
        self._reorder()
        self.lines[-1].take_focus()

    def _move(self, field: Field, line: QWidget, by: int) -> None:
        place = max(0, min(self.lines.index(field) + by, len(self.lines) - 1))
        self.lines.remove(field)
        self.lines.insert(place, field)
        self._column.removeWidget(line)
        self._column.insertWidget(place, line)
        self._reorder()

    def _remove(self, field: Field, line: QWidget) -> None:
        self.lines.remove(field)
        del self._movers[field]
        self.adder.setFocus()
        self._column.removeWidget(line)
        line.hide()
        line.deleteLater()
        self._reorder()

    def _show_movers(self) -> None:
        for movers in self._movers.values():
            for mover in movers:
                mover.setVisible(len(self.lines) > 1)

    def _reorder(self) -> None:
        self._show_movers()
        reorder_stops(self)
        self.lines_changed.emit()

    def value(self) -> Any:
        return tuple(field.value() for field in self.lines)

    def draft(self) -> Any:
        return tuple(field.draft() for field in self.lines)

    def part(self, key: str | int) -> Field | None:
        return self.lines[key] if isinstance(key, int) and key < len(self.lines) else None
