"""A list of titles, each with a detail."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.lists.delegate import has_focus, is_selected, paint_selection
from tablekeep_gui.ui.lists.model import ROW, Index, ListModel, Role
from tablekeep_gui.ui.lists.view import RowsView
from tablekeep_gui.ui.text import NORMAL, RIGHT, SMALL, elided, write
from tablekeep_gui.ui.theme import px

Pair = tuple[str, str]


def paint_pair(painter: QPainter, rect: QRectF, title: str, detail: str, ink: str = "") -> None:
    """A title at the left, and in the room that it leaves a quieter detail at the right."""
    c, rect = theme.colours(), rect.adjusted(px(6), 0, -px(6), 0)
    taken = write(painter, rect, elided(title, rect.width()), NORMAL, c.text)
    detail = elided(detail, rect.width() - round(taken) - px(14), SMALL)
    write(painter, rect, detail, SMALL, ink or c.muted, RIGHT)


class _PairDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if is_selected(option):
            paint_selection(painter, QRectF(option.rect), has_focus(option))
        paint_pair(painter, QRectF(option.rect), *index.data(ROW))


class PairsView(RowsView):
    def __init__(self, name: str) -> None:
        pairs: ListModel[Pair] = ListModel({Role.DisplayRole: lambda pair: " ".join(pair).strip()})
        super().__init__(name, pairs, _PairDelegate())
        self._pairs = pairs

    @property
    def pairs(self) -> list[Pair]:
        return self._pairs.rows

    @property
    def chosen(self) -> int:
        """The current row, or -1."""
        return self.currentIndex().row()

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self._pairs.index(row))

    def fill(self, pairs: list[Pair]) -> None:
        self.verticalHeader().setDefaultSectionSize(px(24))
        self._pairs.reset_rows(pairs)
