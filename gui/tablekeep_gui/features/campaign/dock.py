"""The Campaign dock: the game session, and a searchable list of all that the campaign holds."""

from functools import partial
from itertools import accumulate

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from tablekeep_gui.features.campaign.contents import (
    Folds,
    ShelfDelegate,
    ShelfModel,
    ShelfRow,
    about,
    best_match,
    indent,
    rows_of,
    verb_rect,
)
from tablekeep_gui.features.campaign.header import CampaignHeader
from tablekeep_gui.features.campaign.row_commands import row_commands
from tablekeep_gui.shell.campaign_index import index_of
from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.menu_builder import context_menu
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import (
    ENTER,
    STRETCH,
    button,
    card,
    column,
    note,
    offer,
    row,
    say,
    timer,
)
from tablekeep_gui.ui.fields.typed import search_field
from tablekeep_gui.ui.lists.view import RowsView
from tablekeep_gui.ui.text import whole_width
from tablekeep_rules.host.campaign.catalogue import Catalogue
from tablekeep_rules.host.notebook.notebook import NOTEBOOK

_RELIST_MILLISECONDS = 400
_LONGEST_ABOUT = 240
_ROW, _ROW_WITH_MATCH = 24, 40
_NO_MATCH = "Nothing matches. Names, abilities, gear, pages and notes are all searched."


class CampaignDock(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window = window
        self._folded, self._index = Folds(), index_of(window)
        self._listed = False, -1, -1
        self.header = CampaignHeader(window)
        self.search = search_field("Search the campaign")
        self.contents = ShelfModel()
        self.view = self._make_view()
        self.about = note()
        self.buttons = [self._make_button(0, "primary"), self._make_button(1)]
        self.more = button("⋯", self._show_more, name="More that can be done with this")
        listed = card(column(self.view), margin=4)
        foot = row(*self.buttons, STRETCH, self.more)
        parts = self.header, self.search, listed, self.about, foot
        self.setLayout(column(*parts, grow=listed, margins=(0, 6, 0, 0)))

        self._relister = timer(self, _RELIST_MILLISECONDS, self._list)
        self._index.users.append(self)
        self._index.worked.connect(self._on_indexing)
        self._index.moved.connect(self._on_move)
        self.search.textChanged.connect(self._on_search)
        window.campaign_changed.connect(self._list)
        window.restyled.connect(self._restyle)
        window.docks["Campaign"].visibilityChanged.connect(self._on_visibility)
        self._restyle()
        self._list()

    def _make_view(self) -> RowsView:
        view = RowsView("Campaign contents", self.contents, ShelfDelegate())
        view.setDragDropMode(RowsView.DragDropMode.DragOnly)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(lambda at: self._pop_up(view.mapToGlobal(at)))
        view.selectionModel().currentChanged.connect(self._offer)
        view.viewport().installEventFilter(self)
        view.clicked.connect(self._on_click)
        view.doubleClicked.connect(self._on_double_click)
        return view

    def _make_button(self, place: int, look: str = "") -> QPushButton:
        made = button("", partial(self._run, place), look)
        made.setMinimumWidth(40)
        return made

    @property
    def current(self) -> ShelfRow | None:
        index = self.view.currentIndex()
        return self.contents.rows[index.row()] if index.isValid() else None

    @property
    def catalogue(self) -> Catalogue:
        return self._index.catalogue

    def look_again(self) -> None:
        self._index.look_again()

    def _on_visibility(self, visible: bool) -> None:
        if visible:
            self._index.look_soon()

    def _state(self) -> tuple[bool, int, int]:
        """What the list depends on. A search depends on the pages' text too."""
        pages = self._index.notebook.index
        edition = pages.revision if self.search.text() else pages.edition
        return self.catalogue.searchable, self.catalogue.edition, edition

    def _on_indexing(self, busy: bool) -> None:
        if (state := self._state()) != self._listed:
            if not busy or state[0] != self._listed[0]:
                self._list()
            elif not self._relister.isActive():
                self._relister.start()

    def _on_move(self, old: str, new: str) -> None:
        """A file that is made or renamed comes into sight."""
        pages = self._index.notebook.index
        if leaf := pages.leaves.get(new):
            self._folded.unfold(leaf.folder)
        self._list()
        rows = enumerate(self.contents.rows)
        if leaf and (place := next((n for n, one in rows if one.file == leaf.path), None)):
            self.view.setCurrentIndex(self.contents.index(place))

    def _list(self) -> None:
        current, top = self.current, self.view.verticalScrollBar().value()
        self._listed, rules = self._state(), self._window.shelves.ruleset.title
        rows = rows_of(self.catalogue, rules, self.search.text(), self._folded)
        self.view.when_empty = _NO_MATCH if self.catalogue.searchable else "Reading the files…"
        self.view.viewport().update()
        if rows != self.contents.rows:
            self._fit_rows(_ROW)  # Qt keeps heights by place, whatever row comes there
            self.contents.reset_rows(rows)
            self._fit_rows(_ROW_WITH_MATCH)
            first_match = best_match(rows, self.search.text())
            key = current and current.key
            place = next((n for n, one in enumerate(rows) if one.key == key), first_match)
            self.view.setCurrentIndex(self.contents.index(place))
            self.view.updateGeometries()
            self.view.verticalScrollBar().setValue(top)
        self._offer()

    def _fit_rows(self, height: int) -> None:
        """A page that was found by its text has a second line."""
        rows = enumerate(self.contents.rows)
        self.view.set_heights({place: theme.px(height) for place, one in rows if one.match})

    def _on_search(self) -> None:
        self._list()
        self.view.scrollToTop()
        if (place := best_match(self.contents.rows, self.search.text())) >= 0:
            self.view.setCurrentIndex(self.contents.index(place))

    def _commands(self) -> list[Command]:
        return row_commands(self._window, self.current) if self.current else []

    def _offer(self) -> None:
        titles = [command.title for command in self._commands()]
        widths = (whole_width(title, self) + theme.px(30) for title in titles[:2])
        room = self.width() - theme.px(38)
        short = titles[: sum(taken <= room for taken in accumulate(widths))]
        for place, one in enumerate(self.buttons):
            title = short[place] if place < len(short) else ""
            offer(one, title or "Unused")
            one.setVisible(bool(title))
        self.more.setVisible(len(titles) > len(short))
        current = self.current or ShelfRow("", "")
        text = about(current, self._window.shelves.ruleset)
        text = text if len(text) < _LONGEST_ABOUT else text[:_LONGEST_ABOUT] + "…"
        say(self.about, text, "bad" if current.problem else "muted")

    def _run(self, place: int) -> None:
        for command in self._commands()[place : place + 1]:
            self._window.store.run(command, self.buttons[0])
        self.look_again()

    def _show_more(self) -> None:
        self._pop_up(self.more.mapToGlobal(QPoint()))

    def _pop_up(self, at: QPoint) -> None:
        if commands := self._commands():
            menu = context_menu(self, self._window.store, commands, near=self.buttons[0])
            menu.triggered.connect(self.look_again)
            menu.popup(at)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click on a heading's arrow folds it, and one on a row's button presses that."""
        presses = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        if not isinstance(event, QMouseEvent) or event.type() not in presses:
            return False
        index = self.view.indexAt(event.position().toPoint())
        if not index.isValid() or event.button() != Qt.MouseButton.LeftButton:
            return False
        pressed = self.contents.rows[index.row()]
        if pressed.folded is not None and event.position().x() < theme.px(20) + indent(pressed):
            self._fold(pressed)
            return True
        verb = verb_rect(QRectF(self.view.visualRect(index)))
        if pressed.verb and verb.contains(event.position()):
            if event.type() == QEvent.Type.MouseButtonPress:
                self.view.setCurrentIndex(index)
                self._run(0)
            return True
        return False

    def _on_click(self) -> None:
        """One click opens a page, as leafing through them changes nothing."""
        if self.current and self.current.shelf == NOTEBOOK and self.current.file:
            self._window.page_requested.emit(self.current.path)
            self.view.setFocus()

    def _on_double_click(self) -> None:
        if self.current and self.current.folded is not None:
            self._fold(self.current)
        else:
            self._run(0)

    def _fold(self, heading: ShelfRow) -> None:
        self._folded.set(heading, not heading.folded)
        self._list()

    def _restyle(self) -> None:
        self.view.verticalHeader().setDefaultSectionSize(theme.px(_ROW))
        self._fit_rows(_ROW_WITH_MATCH)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._offer()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entered = event.key() in ENTER
        if entered and (self.view.hasFocus() or self.search.hasFocus()):
            self._on_double_click()
        elif event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.view.setFocus()
        else:
            super().keyPressEvent(event)
