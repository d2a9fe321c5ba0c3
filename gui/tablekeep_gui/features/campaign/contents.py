"""The Campaign dock's list: a heading for each shelf, and what lies on it."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import (
    QAbstractListModel,
    QMimeData,
    QModelIndex,
    QObject,
    QPointF,
    QRectF,
    Qt,
    QUrl,
)
from PySide6.QtGui import QColor, QPainter, QPolygonF
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from tablekeep_gui.features.sheet.panel import ENTRY_MIME
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import tip
from tablekeep_gui.ui.lists.view import Index, RowsView, paint_pair
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.campaign.campaign import BESTIARY, ENCOUNTERS, LIBRARY, PARTY
from tablekeep_rules.host.campaign.catalogue import Catalogue
from tablekeep_rules.host.campaign.journal import Session
from tablekeep_rules.host.campaign.library import entry_text, read_entry
from tablekeep_rules.names import plain

SESSIONS, RULES = "sessions", "rules"
HEADINGS = {
    PARTY: ("Party", "Make a character to begin"),
    ENCOUNTERS: ("Encounters", "Prepare one from the bestiary"),
    BESTIARY: ("Bestiary", "Save a creature here, or add examples"),
    LIBRARY: ("Library", "Save from a sheet, or add examples"),
    SESSIONS: ("Game sessions", "Start one above"),
    RULES: ("Rules", ""),
}
Role, Flag = Qt.ItemDataRole, Qt.ItemFlag


@dataclass(frozen=True, slots=True)
class ShelfRow:
    """A heading has `folded`. A row with nothing behind it says how to fill its shelf."""

    shelf: str
    name: str
    detail: str = ""
    file: str = ""
    problem: str = ""
    session: Session | None = None
    folded: bool | None = None
    about: str = ""

    @property
    def path(self) -> Path:
        return Path(self.file)

    @property
    def key(self) -> tuple[str, str, bool]:
        return self.shelf, self.file, self.folded is None

    @property
    def verb(self) -> str:
        """The button at its end, which does the first thing that the row offers."""
        if self.folded is not None:
            return "+ New" if self.shelf in (PARTY, ENCOUNTERS, BESTIARY) else ""
        return "Start" if self.shelf == ENCOUNTERS and self.file and not self.problem else ""


def verb_rect(row: QRectF) -> QRectF:
    width = theme.px(48)
    return QRectF(row.right() - width - 2, row.y() + 2, width, row.height() - 4)


def rows_of(catalogue: Catalogue, rules: str, typed: str, folded: set[str]) -> list[ShelfRow]:
    """A search looks into folded shelves too, and leaves out those with no match."""
    words, rows = plain(typed).split(), []
    others = {
        ShelfRow(SESSIONS, one.name, one.date, str(one.folder), one.problem, one): text
        for one, text in catalogue.sessions.items()
    }
    others[ShelfRow(RULES, rules, "", RULES)] = plain(f"house rules {rules}")
    for shelf, (title, hint) in HEADINGS.items():
        listings = catalogue.find(shelf, typed)
        shut = shelf in folded and not words
        found = [
            r for r, text in others.items() if r.shelf == shelf and all(w in text for w in words)
        ]
        number = len(listings) + len(found)
        if number or not words:
            rows.append(ShelfRow(shelf, title, str(number) * (shelf != RULES), folded=shut))
        if not shut:
            names = Counter(one.name for one in listings)
            for one in listings:
                name = one.name if names[one.name] == 1 else f"{one.name} · {one.path.stem}"
                rows.append(
                    ShelfRow(shelf, name, one.detail, one.file, one.problem, about=one.about)
                )
            rows += found
            if not (number or words) and catalogue.searchable:
                rows.append(ShelfRow(shelf, hint))
    return rows


class ShelfModel(QAbstractListModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows: list[ShelfRow] = []

    def show(self, rows: list[ShelfRow]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role == Role.DisplayRole:
            return row.name
        if role == Role.AccessibleTextRole:
            state = {True: "folded", False: "unfolded", None: row.problem}[row.folded]
            return ", ".join(filter(None, [row.name, row.detail, state]))
        return (
            tip(row.name, row.detail, row.problem or row.about[:2000])
            if role == Role.ToolTipRole and row.file
            else None
        )

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        row = self.rows[index.row()] if index.isValid() else None
        movable = row and row.file and not row.problem and row.shelf in (PARTY, BESTIARY, LIBRARY)
        return flags | Flag.ItemIsDragEnabled if movable else flags

    def supportedDragActions(self) -> Qt.DropAction:
        return Qt.DropAction.CopyAction

    def mimeTypes(self) -> list[str]:
        return [ENTRY_MIME, "text/uri-list"]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        for row in (self.rows[index.row()] for index in indexes[:1]):
            if row.shelf != LIBRARY:
                data.setUrls([QUrl.fromLocalFile(row.file)])
                continue
            # A file that has broken since it was listed carries nothing, so drops nowhere.
            with suppress(TablekeepError):
                data.setData(ENTRY_MIME, entry_text(read_entry(row.path)).encode())
        return data


class ShelfDelegate(QStyledItemDelegate):
    def __init__(self, view: RowsView, contents: ShelfModel) -> None:
        super().__init__(view)
        self._view, self._contents = view, contents

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, rect, colours = self._contents.rows[index.row()], QRectF(option.rect), theme.colours()
        if self._view.is_selected(index):
            self._view.paint_selection(painter, rect)
        inner = rect.adjusted(theme.px(12), 0, 0, 0)
        if row.verb:
            self._paint_verb(painter, verb_rect(rect), row)
            inner.setRight(verb_rect(rect).left())
        if row.file:
            detail, ink = ("has a problem", colours.bad) if row.problem else (row.detail, "")
            painter.setFont(theme.font(13))
            needed = painter.fontMetrics().horizontalAdvance(row.name + detail) + theme.px(24)
            detail = detail if row.problem or needed <= inner.width() else ""
            spare = inner.width() - painter.fontMetrics().horizontalAdvance(detail) - theme.px(24)
            name = painter.fontMetrics().elidedText(
                row.name, Qt.TextElideMode.ElideRight, int(spare)
            )
            paint_pair(painter, inner, name if row.problem else row.name, detail, ink)
            return
        heading = row.folded is not None
        painter.setPen(QColor(colours.muted))
        painter.setFont(theme.font(11 if heading else 12, bold=heading))
        inner.adjust(theme.px(6), 0, -theme.px(6), 0)
        text = " · ".join(filter(None, [row.name.upper(), row.detail])) if heading else row.name
        text = painter.fontMetrics().elidedText(
            text, Qt.TextElideMode.ElideRight, int(inner.width())
        )
        painter.drawText(inner, Qt.AlignmentFlag.AlignVCenter, text)
        if heading:
            self._paint_arrow(painter, QPointF(rect.x() + theme.px(9), rect.center().y()), row)

    def _paint_verb(self, painter: QPainter, rect: QRectF, row: ShelfRow) -> None:
        colours = theme.colours()
        if row.file:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.edge))
            painter.setBrush(QColor(colours.card))
            painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        painter.setPen(QColor(colours.accent_text))
        painter.setFont(theme.font(12, bold=bool(row.file)))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, row.verb)

    def _paint_arrow(self, painter: QPainter, centre: QPointF, row: ShelfRow) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(centre)
        painter.rotate(0 if row.folded else 90)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.colours().muted))
        size = theme.px(3.5)
        corners = [QPointF(-size / 2, -size), QPointF(size * 0.8, 0), QPointF(-size / 2, size)]
        painter.drawPolygon(QPolygonF(corners))
        painter.restore()
