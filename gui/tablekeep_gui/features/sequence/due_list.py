"""The rest of what is due, a line each. Only the lines in sight have their odds worked out."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import tip
from tablekeep_gui.ui.lists.view import Index, RowsView
from tablekeep_gui.ui.text import CENTRE, RIGHT, SMALL, Face, width_of, write
from tablekeep_gui.ui.theme import px
from tablekeep_rules.table.core.questions import Question
from tablekeep_rules.table.core.state import Due, Table
from tablekeep_rules.table.due import question_or_excuse
from tablekeep_rules.wording import percent

Role = Qt.ItemDataRole


def line_height() -> int:
    return px(26)


class DueModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.table = Table()
        self.items: tuple[Due, ...] = ()
        self._questions: dict[int, Question] = {}

    def show(self, table: Table, items: tuple[Due, ...]) -> None:
        self._questions = {}
        if len(items) != len(self.items):
            self.beginResetModel()
            self.table, self.items = table, items
            self.endResetModel()
        elif items:
            self.table, self.items = table, items
            self.dataChanged.emit(self.index(0), self.index(len(items) - 1))

    def question(self, row: int) -> Question:
        if row not in self._questions:
            self._questions[row] = question_or_excuse(self.table, self.items[row])
        return self._questions[row]

    def name(self, row: int) -> str:
        return self.table[self.items[row].who].name

    def chance(self, row: int) -> str:
        chance = self.question(row).chance
        return "" if chance is None else percent(chance)

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid() or role not in (Role.AccessibleTextRole, Role.ToolTipRole):
            return None
        row = index.row()
        question = self.question(row)
        lines = f"{self.name(row)}: {question.title}", question.detail, self.chance(row)
        if role == Role.ToolTipRole:
            return tip(*lines[:2], "Click to type dice, change it or skip it.")
        return "; ".join(filter(None, lines))


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, view: "DueList") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, view, row = theme.colours(), self._view, index.row()
        question, card = view.items.question(row), QRectF(option.rect).adjusted(0, px(2), 0, 0)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(c.card))
        painter.drawRoundedRect(card, px(6), px(6))
        if view.hasFocus() and index == view.currentIndex():
            view.paint_selection(painter, card)
        line = card.adjusted(px(9), 0, 0, 0)
        if button := view.button_rect(row):
            painter.setPen(QColor(c.edge))
            painter.drawRoundedRect(QRectF(button).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            write(painter, QRectF(button), question.verb, SMALL, c.text, CENTRE)
            line.setRight(button.left())
        line.adjust(0, 0, -px(5), 0)
        bold = Face(12, bold=True)
        if chance := view.items.chance(row):
            line.adjust(0, 0, -write(painter, line, chance, bold, c.text, RIGHT) - px(4), 0)
        line.adjust(write(painter, line, view.items.name(row), bold, c.text) + px(5), 0, 0, 0)
        write(painter, line, question.title, SMALL, c.muted)


class DueList(RowsView):
    """Each signal carries a Due."""

    opened = Signal(object)
    settled = Signal(object)
    skipped = Signal(object)

    def __init__(self) -> None:
        items = DueModel()
        super().__init__("Other due items", items)
        self.items = items
        self.setItemDelegate(_LineDelegate(self))
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(0)

    def show_items(self, table: Table, items: tuple[Due, ...]) -> None:
        at = self.currentIndex().row()
        self.verticalHeader().setDefaultSectionSize(line_height())
        self.items.show(table, items)
        if self.hasFocus() and items:
            self.setCurrentIndex(self.items.index(max(min(at, len(items) - 1), 0)))

    def button_rect(self, row: int) -> QRect | None:
        """A ruling has none, since it must be read first."""
        if self.items.items[row].kind == "ruling":
            return None
        wide = round(width_of(self.items.question(row).verb, SMALL))
        rect = self.visualRect(self.items.index(row)).adjusted(0, px(4), -px(3), -px(2))
        rect.setLeft(rect.right() - wide - px(14))
        return rect

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        row = self.indexAt(at).row()
        if row >= 0 and row == self.currentIndex().row():
            button = self.button_rect(row)
            pressed = button and button.contains(at) and event.button() == Qt.MouseButton.LeftButton
            (self.settled if pressed else self.opened).emit(self.items.items[row])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Two quick clicks settle two lines, as they would on buttons."""
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, row = event.key(), self.currentIndex().row()
        if row >= 0 and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            (self.settled if self.button_rect(row) else self.opened).emit(self.items.items[row])
        elif row >= 0 and key in (Qt.Key.Key_Space, Qt.Key.Key_Delete):
            (self.opened if key == Qt.Key.Key_Space else self.skipped).emit(self.items.items[row])
        else:
            super().keyPressEvent(event)
