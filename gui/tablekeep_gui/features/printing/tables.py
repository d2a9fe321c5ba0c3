"""Tables whose title and column labels share one heading, with empty rows to write in."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from tablekeep_gui.features.printing import figures
from tablekeep_gui.features.printing.boxes import Box, beside
from tablekeep_gui.features.printing.lettering import RIGHT, one_line, text, text_width
from tablekeep_gui.features.printing.pages import Section
from tablekeep_gui.features.printing.styles import HEADING, LABEL

PAD = 2.0
_GAP = 5.0


class Column(NamedTuple):
    label: str
    width: float = 0
    """With the gap after it. The one column that has none takes the room left."""
    numeric: bool = False


def ruled_rows(cells: Sequence[Box], across: int, each: float, least: float = 0) -> Iterator[Box]:
    """So many to a row, each `each` wide, at least `least` high, and on a line of its own."""
    for start in range(0, len(cells), across):
        row = beside(cells[start : start + across], each)
        row.height = max(row.height, least)
        yield row.add(beside([figures.line(each)] * across, each))


class Grid:
    def __init__(self, width: float, *columns: Column, line: float = figures.WRITING_LINE) -> None:
        """`line` is the height of an empty row."""
        self.width, self._columns, self._line = width, columns, line
        left = width + _GAP - sum(column.width for column in columns)
        self.x = [0.0, *accumulate(column.width or left for column in columns)]

    def span(self, first: int, last: int | None = None) -> float:
        """The width of a column, or of several."""
        return self.x[(first if last is None else last) + 1] - self.x[first] - _GAP

    def row(self, cells: Box) -> Box:
        return Box().put(cells, y=PAD).pad(PAD).add(figures.line(self.width))

    def empty_row(self) -> Box:
        row = figures.writing_line(self.width, self._line)
        for x in self.x[1:-1]:
            row.put(figures.upright(self._line), x - _GAP / 2)
        return row

    def section(self, title: str, rows: Sequence[Box], spare: int = 0) -> Section:
        """A table with no rows always has an empty one."""
        empty = self.empty_row()
        rows, spare = (rows, spare) if rows else ([empty], max(spare - 1, 0))
        heading, again = self._heading(title), self._heading(f"{title}, continued")
        return Section(rows, heading, again, gap=7, spare=spare, empty=empty)

    def _heading(self, title: str) -> Box:
        box, taken = figures.heading(title, self.width), text_width(title, HEADING) + _GAP
        for place, column in enumerate(self._columns):
            x, room = max(self.x[place], taken), self.span(place)
            if column.numeric:
                label = text(column.label, LABEL, room, RIGHT)
            else:
                label = one_line(column.label, LABEL, room + self.x[place] - x + _GAP)
            if column.label:
                box.put(label, x, box.height - label.height - 2.3)
        return box
