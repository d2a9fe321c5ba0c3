"""Fields that hold a list of records."""

from collections.abc import Callable, Sequence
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


class ListField(Compound):
    def __init__(
        self, title: str, initial: Sequence[Any], noun: str, make: Callable[[Any], Field], new: Any
    ) -> None:
        self._column = column(spacing=4)
        self.adder = button(f"+ Add {noun}", lambda: self._add_new(new), "quiet")
        layout = column(self._column, row(self.adder, STRETCH), spacing=2)
        super().__init__(title, tuple(initial), layout)
        self._make = make
        self.lines: list[Field] = []
        for item in initial:
            self._append(item)

    def _append(self, item: Any) -> QWidget:
        """Gives the field's line, which also holds the buttons that move and remove it."""
        field = self._make(item)
        line = holding(layout := row(field, spacing=0, grow=field))
        for face, name, run in (
            ("↑", "Move up", partial(self._move, field, line, -1)),
            ("↓", "Move down", partial(self._move, field, line, 1)),
            ("×", "Remove", partial(self._remove, field, line)),
        ):
            tool = button(face, run, "quiet", name=name)
            tool.setToolTip(name)
            layout.addWidget(tool, 0, Qt.AlignmentFlag.AlignTop)
        self.lines.append(field)
        self._column.addWidget(line)
        return line

    def _add_new(self, item: Any) -> None:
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
        self.adder.setFocus()
        self._column.removeWidget(line)
        line.hide()
        line.deleteLater()

    def _reorder(self) -> None:
        order_stops(self.window().findChild(QWidget, "fields") or self)

    def value(self) -> Any:
        return tuple(field.value() for field in self.lines)
