"""Another version of a sheet, change by change, each to accept or refuse."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeView,
    QWidget,
)

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import STRETCH, allow, button, column, label, row, tip
from tablekeep_gui.ui.fields.choices import is_ticked, set_ticked
from tablekeep_gui.ui.forms.dialog import Dialog
from tablekeep_rules.host.saving.comparing import Comparison, Offer, take

_RESULT, _NOTE = 3, 4
_MOST_LINES, _MOST_LETTERS = 6, 240


def _warning(offer: Offer) -> str:
    difference = offer.difference
    conflict = "Together you spent more than there was" if difference.overdrawn else ""
    conflict = conflict or "Changed on both sides" * difference.conflict
    return ". ".join(filter(None, [conflict, "Alters or removes a Lock" * difference.breaks_lock]))


def _note(offer: Offer) -> str:
    was = offer.words.was and f"It was {offer.words.was}"
    return ". ".join(filter(None, [_warning(offer), was]))


def _cell(text: str) -> QStandardItem:
    lines = [line for line in text.splitlines() if line.strip()]
    shown = "\n".join(lines[:_MOST_LINES])[:_MOST_LETTERS]
    item = QStandardItem(shown if shown == "\n".join(lines) else f"{shown} …")
    item.setToolTip(tip(text[:2000]))
    return item


class _Wrapping(QStyledItemDelegate):
    """A tree wraps its text, but makes no room for it."""

    def __init__(self, view: QTreeView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        room = self._view.columnWidth(index.column()) - theme.px(16 if index.column() else 44)
        wrapped = self._view.fontMetrics().boundingRect(
            0, 0, max(room, 1), 0, Qt.TextFlag.TextWordWrap, str(index.data() or " ")
        )
        return QSize(room, wrapped.height() + theme.px(10))


class Review(Dialog):
    closes_with_table = True

    def __init__(self, window: Window, title: str, columns: tuple[str, str], verb: str) -> None:
        """`columns` name the open sheet's side, then the other."""
        super().__init__(window, title)
        self.store, self._verb = window.store, verb
        self._comparisons: list[Comparison] = []
        self._offers: list[tuple[Offer, int]] = []
        self.after_applying: Callable[[], object] = lambda: None

        self.summary = label(wrap=True)
        self.model = QStandardItemModel(0, 5, self)
        self.model.setHorizontalHeaderLabels(["What", *columns, "Together", "Note"])
        self.view = QTreeView(rootIsDecorated=False, wordWrap=True)
        self.view.setAccessibleName("Changes")
        self.view.setEditTriggers(QTreeView.EditTrigger.NoEditTriggers)
        self.view.setAllColumnsShowFocus(True)
        self.view.setVerticalScrollMode(QTreeView.ScrollMode.ScrollPerPixel)
        self.view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.view.setItemDelegate(_Wrapping(self.view))
        self.view.setModel(self.model)
        self.view.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.view.header().sectionResized.connect(self.view.scheduleDelayedItemsLayout)
        words = f"{verb.capitalize()} the ticked changes"
        self.apply_button = button(words, self._apply, "primary")
        every = button("Tick all", partial(self.tick, True))
        none = button("Tick none", partial(self.tick, False))
        buttons = row(every, none, STRETCH, button("Cancel", self.reject), self.apply_button)
        self._column = column(self.summary, self.view, buttons, spacing=10)
        self.arrange_large(self._column, 1000)
        window.store.changed.connect(self._follow_the_table)

    def work(self) -> object:
        """Ticks are not worth asking about."""
        return ()

    def add_above(self, widget: QWidget) -> None:
        self._column.insertWidget(0, widget)

    def compare(self, comparisons: Sequence[Comparison], summary: str) -> None:
        """The first is of the sheet itself, and any others of its companions."""
        self._comparisons, self._offers = list(comparisons), []
        self._list_changes()
        self.summary.setText(summary if self._offers or not comparisons else "Nothing differs.")

    def _ticked(self) -> list[bool]:
        return [is_ticked(self.model.item(at)) for at in range(len(self._offers))]

    def _list_changes(self) -> None:
        before = list(zip(self._offers, self._ticked(), strict=True))
        offers = [(o, at) for one in self._comparisons for at, o in enumerate(one.offers())]
        if offers != self._offers or not offers:
            self._offers = offers
            self.model.setRowCount(0)
            for offer, _ in offers:
                ticks = (tick for (old, _), tick in before if _is_the_same(old, offer))
                self._add_row(offer, next(ticks, offer.advised))
        self.view.setColumnHidden(_RESULT, not any(one.words.result for one, _ in offers))
        self.view.setColumnHidden(_NOTE, not any(_note(one) for one, _ in offers))
        allow(self.apply_button, "" if offers else "There is no change to take.")

    def _add_row(self, offer: Offer, ticked: bool) -> None:
        words, title = offer.words, offer.words.title
        if offer.who != self._comparisons[0].who:
            title = f"{self.store.table[offer.who].name} › {title}"
        items = list(map(_cell, (title, words.mine, words.theirs, words.result, _note(offer))))
        items[0].setCheckable(True)
        set_ticked(items[0], ticked)
        colours = theme.colours()
        items[_NOTE].setForeground(QColor(colours.bad if _warning(offer) else colours.muted))
        self.model.appendRow(items)

    def _follow_the_table(self) -> None:
        if all(one.who in self.store.table.creatures for one in self._comparisons):
            self._list_changes()
        else:
            self.reject()

    def tick(self, ticked: bool) -> None:
        for place in range(self.model.rowCount()):
            set_ticked(self.model.item(place), ticked)

    def _apply(self) -> None:
        rows = zip(self._offers, self._ticked(), strict=True)
        ticked = {(offer.who, place) for (offer, place), tick in rows if tick}

        def apply() -> None:
            take(self._comparisons, ticked, self._verb)
            self.after_applying()

        if self.store.attempt(apply, self.apply_button):
            self.accept()


def _is_the_same(old: Offer, new: Offer) -> bool:
    """A person's answer stands while play goes on, unless the change becomes a conflict."""
    first, second = ((o.who, o.difference.path, o.difference.theirs, o.advised) for o in (old, new))
    return first == second
