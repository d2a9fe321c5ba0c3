"""The Campaign dock's list: a heading for each shelf, and what lies on it."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, groupby
from pathlib import Path

from PySide6.QtCore import QMimeData, QModelIndex, QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import QColor, QPainter, QPolygonF
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import tip
from tablekeep_gui.ui.drops import ENTRY_MIME
from tablekeep_gui.ui.lists.delegate import is_selected, paint_selection
from tablekeep_gui.ui.lists.model import DRAGGABLE, PLAIN, ROW, Flag, Index, ListModel, Role
from tablekeep_gui.ui.lists.pairs import paint_pair
from tablekeep_gui.ui.painting import paint_box
from tablekeep_gui.ui.text import CENTRE, SMALL, Face, elided, whole_width, write
from tablekeep_gui.ui.theme import px
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.campaign.campaign import BESTIARY, ENCOUNTERS, LIBRARY, PARTY
from tablekeep_rules.host.campaign.catalogue import Catalogue
from tablekeep_rules.host.campaign.library import entry_text, read_entry
from tablekeep_rules.host.campaign.sessions import Session
from tablekeep_rules.host.notebook.index import Leaf, snippet
from tablekeep_rules.host.notebook.notebook import NOTEBOOK
from tablekeep_rules.names import has_words, plain
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.headings import entry_details
from tablekeep_rules.sheet.model import Ability, Gear
from tablekeep_rules.wording import dotted

SESSIONS, RULES = "sessions", "rules"
HEADINGS = {
    PARTY: ("Party", "Make a character to begin"),
    NOTEBOOK: ("Notebook", "Write a page for a place or a scene"),
    ENCOUNTERS: ("Encounters", "Prepare one from the bestiary"),
    BESTIARY: ("Bestiary", "Save a creature here, or add examples"),
    LIBRARY: ("Library", "Save from a sheet, or add examples"),
    SESSIONS: ("Game sessions", "Start one above"),
    RULES: ("Rules", ""),
}
_PROBLEM = "has a problem"
_MANY_PAGES, _MOST_PAGES_FOUND = 6, 200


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
    entry: Ability | Gear | None = None
    folder: str = ""
    """The subfolder of the notebook that it heads, or is listed under."""
    match: tuple[Leaf, str] | None = None
    """A page that a search found by its text, and what was typed."""

    @property
    def path(self) -> Path:
        return Path(self.file)

    @property
    def key(self) -> tuple[str, str, bool]:
        return self.shelf, self.file or self.folder, self.folded is None

    @property
    def verb(self) -> str:
        """The button at its end, which does the first thing that the row offers."""
        if self.folded is not None:
            return "" if self.shelf in (SESSIONS, RULES) else "+ New"
        return "Start" if self.shelf == ENCOUNTERS and self.file and not self.problem else ""


class Folds:
    """Which headings are folded. The notebook's folders are at first, unless it is tiny."""

    def __init__(self) -> None:
        self._chosen: dict[tuple[str, str], bool] = {}

    def has(self, shelf: str, folder: str = "", at_first: bool = False) -> bool:
        return self._chosen.get((shelf, folder), at_first)

    def set(self, heading: ShelfRow, folded: bool) -> None:
        self._chosen[heading.shelf, heading.folder] = folded

    def unfold(self, folder: str) -> None:
        """That folder of the notebook, and all that it is in."""
        self._chosen |= {(NOTEBOOK, one): False for one in ("", *_lineage(folder))}


def _lineage(folder: str) -> list[str]:
    return list(accumulate(folder.split("/"), "{}/{}".format)) if folder else []


def indent(row: ShelfRow) -> int:
    return px(10) * min(row.folder.count("/") + 1, 5) if row.folder else 0


def _page_row(leaf: Leaf, folder: str = "", match: tuple[Leaf, str] | None = None) -> ShelfRow:
    is_table = leaf.tables and leaf.tables[0].fills_page
    detail = "table" if is_table else "picture" * (leaf.target.kind == "picture")
    shown = leaf.target.name, detail if folder else detail or leaf.folder, leaf.path, leaf.problem
    return ShelfRow(NOTEBOOK, *shown, folder=folder, match=match)


def _found_pages(leaves: list[Leaf], typed: str) -> list[ShelfRow]:
    words, rows = plain(typed).split(), []
    for leaf in leaves[:_MOST_PAGES_FOUND]:
        named = all(word in f"{leaf.title} {plain(leaf.folder)}" for word in words)
        rows.append(_page_row(leaf, match=None if named else (leaf, typed)))
    if more := len(leaves) - len(rows):
        rows.append(ShelfRow(NOTEBOOK, f"And {more:,} more. Type another word"))
    return rows


def _page_tree(leaves: list[Leaf], folds: Folds) -> list[ShelfRow]:
    """Each folder's own files come before its subfolders."""
    sizes, rows = Counter[str](), []
    for folder, many in Counter(leaf.folder for leaf in leaves).items():
        sizes.update(dict.fromkeys(_lineage(folder), many))
    headed = set()
    for folder, inside in groupby(leaves, lambda leaf: leaf.folder):
        for one in _lineage(folder):
            shut = folds.has(NOTEBOOK, one, at_first=len(leaves) > _MANY_PAGES)
            if one not in headed:
                headed.add(one)
                name = one.rpartition("/")[2]
                rows.append(ShelfRow(NOTEBOOK, name, str(sizes[one]), folded=shut, folder=one))
            if shut:
                break
        else:
            rows += (_page_row(leaf, folder) for leaf in inside)
    return rows


def verb_rect(row: QRectF) -> QRectF:
    width = px(48)
    return QRectF(row.right() - width - 2, row.y() + 2, width, row.height() - 4)


def rows_of(catalogue: Catalogue, rules: str, typed: str, folds: Folds) -> list[ShelfRow]:
    """A search looks into folded shelves too, and leaves out those with no match."""
    words, rows = plain(typed).split(), []
    others = {
        ShelfRow(SESSIONS, one.name, one.date, str(one.folder), one.problem, one): text
        for one, text in catalogue.sessions.items()
    }
    others[ShelfRow(RULES, rules, "", RULES)] = plain(f"house rules {rules}")
    for shelf, (title, hint) in HEADINGS.items():
        listings = catalogue.find(shelf, typed)
        shut = folds.has(shelf) and not words
        found = [
            r for r, text in others.items() if r.shelf == shelf and all(w in text for w in words)
        ]
        notebook = catalogue.notebook if shelf == NOTEBOOK else None
        leaves = notebook.index.find(typed) if notebook else []
        number = len(listings) + len(found) + len(leaves)
        if number or not words:
            rows.append(ShelfRow(shelf, title, str(number) * (shelf != RULES), folded=shut))
        if not shut:
            names = Counter(one.name for one in listings)
            for one in listings:
                name = one.name if names[one.name] == 1 else f"{one.name} · {one.path.stem}"
                shown = shelf, name, one.detail, one.file, one.problem
                rows.append(ShelfRow(*shown, about=one.about, entry=one.entry))
            rows += found
            rows += _found_pages(leaves, typed) if words else _page_tree(leaves, folds)
            if not (number or words) and catalogue.searchable:
                rows.append(ShelfRow(shelf, hint))
    return rows


def best_match(rows: list[ShelfRow], typed: str) -> int:
    """The place of the row that is named so, rather than of one that only mentions it."""

    def distance(place: int) -> tuple[bool, bool]:
        name = rows[place].name
        return plain(name) != plain(typed), not has_words(name, typed)

    found = (place for place, row in enumerate(rows) if row.folded is None)
    return min(found, key=distance, default=-1) if typed else -1


def about(row: ShelfRow, ruleset: Ruleset) -> str:
    """What an entry of the library does comes before its description."""
    if row.match:
        return snippet(*row.match)
    does = entry_details(row.entry, ruleset) if row.entry else []
    return " ".join((row.problem or dotted(*does, row.about)).split())


def _spoken(row: ShelfRow) -> str:
    state = {True: "folded", False: "unfolded", None: row.problem}[row.folded]
    return ", ".join(filter(None, [row.name, row.detail, state, row.match and snippet(*row.match)]))


def _tip(row: ShelfRow) -> str:
    return tip(row.name, row.detail, row.problem or row.about[:2000]) if row.file else ""


class ShelfModel(ListModel[ShelfRow]):
    def __init__(self) -> None:
        super().__init__(
            {
                Role.DisplayRole: lambda row: row.name,
                Role.AccessibleTextRole: _spoken,
                Role.ToolTipRole: _tip,
            }
        )

    def flags(self, index: Index) -> Flag:
        if not index.isValid():
            return Flag.NoItemFlags
        row = self.rows[index.row()]
        movable = row.file and not row.problem and row.shelf in (PARTY, BESTIARY, LIBRARY)
        return DRAGGABLE if movable else PLAIN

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
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row: ShelfRow = index.data(ROW)
        c, rect = theme.colours(), QRectF(option.rect)
        if is_selected(option):
            # The picture of a dragged row is painted without the state of having the focus.
            paint_selection(painter, rect, option.widget.hasFocus())
        rect.adjust(indent(row), 0, 0, 0)
        inner = rect.adjusted(px(12), 0, 0, 0)
        if row.match:
            below = inner.adjusted(px(6), px(19), -px(6), -px(2))
            words = elided(snippet(*row.match), below.width(), SMALL)
            write(painter, below, words, SMALL, c.muted)
            inner.setHeight(px(23))
        if row.verb:
            button = verb_rect(rect)
            if row.file:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_box(painter, button, c.card, c.edge, radius=5)
            write(painter, button, row.verb, Face(12, bool(row.file)), c.accent_text, CENTRE)
            inner.setRight(button.left())
        if row.file and row.problem:
            name = elided(row.name, inner.width() - whole_width(_PROBLEM) - px(24))
            paint_pair(painter, inner, name, _PROBLEM, c.bad)
        elif row.file:
            fits = whole_width(row.name + row.detail) + px(24) <= inner.width()
            paint_pair(painter, inner, row.name, row.detail * fits)
        else:
            text, face = row.name, SMALL
            if row.folded is not None:
                text = dotted(text if row.folder else text.upper(), row.detail)
                face = Face(12 if row.folder else 11, True)
                self._paint_arrow(painter, QPointF(rect.x() + px(9), rect.center().y()), row)
            inner.adjust(px(6), 0, -px(6), 0)
            write(painter, inner, elided(text, inner.width(), face), face, c.muted)

    def _paint_arrow(self, painter: QPainter, centre: QPointF, row: ShelfRow) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(centre)
        painter.rotate(0 if row.folded else 90)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.colours().muted))
        size = px(3.5)
        corners = [QPointF(-size / 2, -size), QPointF(size * 0.8, 0), QPointF(-size / 2, size)]
        painter.drawPolygon(QPolygonF(corners))
        painter.restore()
