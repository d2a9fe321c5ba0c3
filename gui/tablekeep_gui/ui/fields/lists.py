"""Fields that hold a list of records."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from tablekeep_gui.ui.controls import STRETCH, button, column, holding, row
from tablekeep_gui.ui.fields.field import Compound, Field, Fields, changed


def order_stops(widget: QWidget) -> None:
    """Makes Tab follow the layout, whatever order the controls were made in."""

    def stops(layout: QLayout | None) -> list[QWidget]:
        found = []
        for item in filter(None, map(layout.itemAt, range(layout.count())) if layout else ()):
            child = item.widget()
            if child is not None and child.focusPolicy() & Qt.FocusPolicy.TabFocus:
                found.append(child)
            else:
                found += stops(child.layout() if child is not None else item.layout())
        return found

    for one, following in pairwise(stops(widget.layout())):
        QWidget.setTabOrder(one, following)


class RecordField(Compound):
    """Part of a list: a record, edited by a few fields side by side."""

    def __init__(self, title: str, record: Any, parts: Fields, layout: QLayout) -> None:
        super().__init__(title, record, layout)
        self.parts = parts

    def value(self) -> Any:
        return changed(self.initial, self.parts)


@dataclass(frozen=True)
class _Entry:
    field: Field
    widget: QWidget


class ListField(Compound):
    def __init__(
        self, title: str, initial: Sequence[Any], noun: str, make: Callable[[Any], Field], new: Any
    ) -> None:
        self._lines = column(spacing=4)
        self.adder = button(f"+ Add {noun}", lambda: self._add_new(new), "quiet")
        layout = column(self._lines, row(self.adder, STRETCH), spacing=2)
        super().__init__(title, tuple(initial), layout)
        self._make = make
        self._entries: list[_Entry] = []
        for item in initial:
            self._append(item)

    @property
    def lines(self) -> list[Field]:
        return [entry.field for entry in self._entries]

    def _append(self, item: Any) -> Field:
        field, layout = self._make(item), row(spacing=0)
        entry = _Entry(field, holding(layout))
        layout.addWidget(field, 1)
        for face, name, run in (
            ("↑", "Move up", partial(self._move, entry, -1)),
            ("↓", "Move down", partial(self._move, entry, 1)),
            ("×", "Remove", partial(self._remove, entry)),
        ):
            tool = button(face, run, "quiet", name=name)
            tool.setToolTip(name)
            layout.addWidget(tool, 0, Qt.AlignmentFlag.AlignTop)
        self._entries.append(entry)
        self._lines.addWidget(entry.widget)
        return field

    def _add_new(self, item: Any) -> None:
        field = self._append(item)
        self._entries[-1].widget.show()
        self._reorder()
        field.take_focus()

    def _move(self, entry: _Entry, by: int) -> None:
        place = max(0, min(self._entries.index(entry) + by, len(self._entries) - 1))
        self._entries.remove(entry)
        self._entries.insert(place, entry)
        self._lines.removeWidget(entry.widget)
        self._lines.insertWidget(place, entry.widget)
        self._reorder()

    def _remove(self, entry: _Entry) -> None:
        self._entries.remove(entry)
        self.adder.setFocus()
        self._lines.removeWidget(entry.widget)
        entry.widget.hide()
        entry.widget.deleteLater()

    def _reorder(self) -> None:
        order_stops(self.window().findChild(QWidget, "fields") or self)

    def value(self) -> Any:
        return tuple(field.value() for field in self.lines)
