"""The centre of the window: tabs above the sheet or a view, or an invitation when none is open."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.page import SheetPage
from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.features.sheet.tabs import SheetTabs
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import (
    STRETCH,
    button,
    card,
    column,
    holding,
    label,
    row,
    set_look,
    set_rule,
)
from tablekeep_gui.ui.drops import ENTRY_MIME
from tablekeep_gui.ui.theme import px
from tablekeep_rules.host.host import Change
from tablekeep_rules.sheet.locks import unchosen
from tablekeep_rules.table.editing.entries import title_of
from tablekeep_rules.table.turns.roster import Add

_LOW = 470


class SheetPanel(QFrame):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._store = window, window.store
        self.controller = SheetController(window)
        self.tabs = SheetTabs(window)
        self._unchosen: Place | None = None
        self.question = label(look="warning", wrap=True)
        self.choose = button("Choose…", self._choose)
        asking = row(self.question, self.choose, grow=self.question)
        self.banner = card(asking, "warning", 6)
        set_rule(self.banner, "V5")
        self.page = SheetPage(self.controller)
        self.empty = self._invitation()
        about = label("This is the bestiary's sheet. Only copies of it are played.", "muted", True)
        self.add_copy = button("Add a copy to the order", self._add_copy)
        offering = row(about, self.add_copy, grow=about)
        self.shelved = card(offering, "well", 6)
        top = column(self.tabs, self.shelved, self.banner, margins=(10, 0, 10, 0))
        self._parts = column(top, self.page, self.empty, margins=(0, 2, 2, 6), grow=self.page)
        self.setLayout(self._parts)
        set_look(self, "card")
        self.setMinimumWidth(300)
        self.setAcceptDrops(True)
        self._store.changed.connect(self._on_change)
        self._store.current_changed.connect(self._show)
        window.views.changed.connect(self._on_views)
        self._store.picks_changed.connect(self._on_picks)
        window.closing.connect(self.page.commit)
        window.restyled.connect(self._fit_tabs)
        window.restyled.connect(self.page.arrange)
        self._show()

    def _invitation(self) -> QWidget:
        title = label("No sheet is open", "title")
        hint = label("Make a character, open a sheet, or drop its file here.", "muted", wrap=True)
        for words in (title, hint):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        new = button("New character…", self._window.new_character_requested.emit, "primary")
        existing = button("Open…", partial(self._window.commands.run, "Open…"))
        buttons = row(STRETCH, new, existing, STRETCH)
        return holding(column(STRETCH, title, hint, buttons, STRETCH, spacing=10))

    def _on_change(self, change: Change) -> None:
        self.tabs.follow(change)
        self._show()

    def _on_picks(self, who: int) -> None:
        if who == self.controller.who == self._store.current_id:
            self.page.refresh()

    def _on_views(self) -> None:
        views = self._window.views
        self.page.commit()
        self.tabs.follow_views()
        front = views.content(views.front) if views.front else None
        for view in views.all.values():
            if view.widget and view.widget is not front:
                if (
                    (focused := self.focusWidget())
                    and focused.hasFocus()
                    and view.widget.isAncestorOf(focused)
                ):
                    self.setFocus()  # or Qt would pass it to a button in some dock
                view.widget.hide()
        self._show()
        if front and not front.isVisible():
            if front.parent() is not self:
                self._parts.addWidget(front, 1)
            front.show()

    def _show(self) -> None:
        creature, covered = self._store.current, bool(self._window.views.front)
        self.tabs.show_current()
        self._fit_tabs()
        self.page.setVisible(creature is not None and not covered)
        self.empty.setVisible(creature is None and not covered)
        if creature is None:
            self.page.commit()
        else:
            self.page.show_creature(creature.id)
        creature = None if covered else creature
        self.shelved.setVisible(creature is not None and self._store.table.in_bestiary(creature))
        waiting = next(unchosen(creature.sheet), None) if creature else None
        self._unchosen = Place(*waiting) if waiting else None
        self.banner.setVisible(waiting is not None)
        if self._unchosen:
            name = title_of(self.controller.item(self._unchosen))
            self.question.setText(f"{name} has a Lock whose choice has not been made.")

    def _fit_tabs(self) -> None:
        """In a low window, a lone tab would only repeat the name."""
        self.tabs.setVisible(self.tabs.count() > 1 or self.height() >= px(_LOW))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tabs()
        super().resizeEvent(event)

    def _add_copy(self) -> None:
        if creature := self._store.current:
            copy = Add(creature.character, creature.source, numbered=False)
            if self._store.perform(copy, self.add_copy):
                self._store.show(max(self._store.table.creatures))

    def _choose(self) -> None:
        if self._unchosen:
            self.controller.choose(self._unchosen)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasFormat(ENTRY_MIME) and self._store.current:
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        """An entry dropped on a tab goes to that tab's sheet."""
        from tablekeep_rules.host.campaign.library import parse_entry

        text = bytes(event.mimeData().data(ENTRY_MIME).data()).decode("utf-8", "replace")
        tab = self.tabs.tabAt(self.tabs.mapFrom(self, event.position().toPoint()))
        if tab >= 0:
            self.tabs.bring_up(self.tabs.ids[tab])
        if self._window.views.front:
            return
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._store.attempt(lambda: self.controller.learn(parse_entry(text)), self.tabs)
