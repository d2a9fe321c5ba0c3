"""Each creature's chance of falling, and the damage that it deals and takes."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import tip
from tablekeep_gui.ui.lists.delegate import has_focus, paint_selection
from tablekeep_gui.ui.lists.model import ROW, Index, ListModel, Role
from tablekeep_gui.ui.lists.view import RowsView
from tablekeep_gui.ui.painting import paint_box
from tablekeep_gui.ui.text import BOLD, NORMAL, RIGHT, SMALL, write
from tablekeep_gui.ui.theme import px
from tablekeep_rules.table.forecast.tally import Fate
from tablekeep_rules.wording import percent

_HEIGHT, _COLUMN = 21, 46
_TITLES = ("Falls", "Deals", "Takes")


def _figures(fate: Fate) -> tuple[str, ...]:
    return percent(fate.down), f"{fate.dealt:.1f}", f"{fate.taken:.1f}"


def _in_words(fate: Fate | None) -> str:
    if fate is None:
        return "The chance of falling, and the damage to health in an average fight"
    return "{}: {} to fall, deals {} damage and takes {}".format(fate.name, *_figures(fate))


class _Delegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        fate: Fate | None = index.data(ROW)
        c, rect, width = theme.colours(), QRectF(option.rect), px(_COLUMN)
        name = rect.adjusted(px(3), 0, -3 * width - px(4), 0)
        if has_focus(option):
            paint_selection(painter, rect, focused=True)
        ink = c.text if fate and fate.in_party else c.muted
        if fate and fate.is_pc and fate.down:
            bar = QRectF(
                rect.x(), rect.y() + 1, (rect.width() - 2 * width) * fate.down, rect.height() - 2
            )
            paint_box(painter, bar, c.bad_soft, radius=3)
        if fate:
            write(painter, name, fate.name, BOLD if fate.is_pc else NORMAL, ink)
        for place, text in enumerate(_figures(fate) if fate else _TITLES):
            cell = QRectF(rect.right() - (3 - place) * width, rect.y(), width, rect.height())
            write(
                painter, cell.adjusted(0, 0, -px(3), 0), text, NORMAL if fate else SMALL, ink, RIGHT
            )


class FatesView(RowsView):
    """As tall as its rows, under a row of titles."""

    def __init__(self) -> None:
        fates: ListModel[Fate | None] = ListModel(
            {Role.DisplayRole: _in_words, Role.ToolTipRole: lambda fate: tip(_in_words(fate))}
        )
        super().__init__("How each creature fares", fates, _Delegate())
        self.fates = fates
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_fates(self, fates: list[Fate]) -> None:
        self.verticalHeader().setDefaultSectionSize(px(_HEIGHT))
        self.fates.set_rows([None, *fates])
        self.setFixedHeight(self.verticalHeader().length() + 2 * self.frameWidth())
