"""The Rules dock: a searchable list of rules, and one rule at a time to read."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QStackedWidget,
    QTextBrowser,
    QTreeWidget,
    QTreeWidgetItem,
)

from tablekeep_gui.features.rulebook.article import article
from tablekeep_gui.shell.docks import Dock
from tablekeep_gui.shell.rulesets_in_play import ruleset_in_play
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import button, column, label, row, set_look, tip
from tablekeep_gui.ui.fields.typed import search_field
from tablekeep_rules.host.rulebook.summaries import STANDINGS, search, summaries


class RulesDock(QFrame):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._ruleset = window, ruleset_in_play(window)
        self.rule = ""
        """The id of the rule being read; empty while the list shows."""

        self.search = search_field("Search the rules")
        self._came_from: Dock | None = None
        self.back = button("‹ Back", self._go_back, "quiet")
        self.back.setToolTip("Back (Esc)")
        self.list = QTreeWidget(columnCount=3)
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setAccessibleName("Rules")
        set_look(self.list, "bare")
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.text = QTextBrowser(openLinks=False)
        self.text.setFrameShape(QFrame.Shape.NoFrame)
        self.text.setAccessibleName("The rule")
        self.nothing = label("No rule has all of those words. Try fewer.", "muted", wrap=True)
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages = QStackedWidget()
        for page in (self.list, self.text, self.nothing):
            self._pages.addWidget(page)
        self.setLayout(column(row(self.back, self.search), self._pages, margins=(8, 8, 8, 6)))
        set_look(self, "card")

        self.search.textChanged.connect(lambda: self.open(""))
        self.search.returnPressed.connect(lambda: self._read(self.list.topLevelItem(0)))
        self.list.itemClicked.connect(self._read)
        self.list.itemActivated.connect(self._read)
        self.text.anchorClicked.connect(lambda: window.commands.run("House rules…"))
        for widget in (self.search, self.text, self.back):
            widget.installEventFilter(self)
        window.store.changed.connect(self._follow_ruleset)
        window.store.current_changed.connect(self._follow_ruleset)
        window.restyled.connect(self._fill)
        self._fill()

    def open(self, rule: str, came_from: Dock | None = None) -> None:
        """Any id that is no rule's shows the list. Back leads to the dock that this one covered."""
        self.rule, self._came_from = rule if rule in summaries() else "", came_from
        self._fill()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_ruleset()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.list.setColumnHidden(2, self.width() < theme.px(280))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() == Qt.Key.Key_Down and watched is self.search:
                self._back_to_list()
                return True
            if event.key() == Qt.Key.Key_Escape and self.rule:
                self._go_back()
                return True
        return False

    def _follow_ruleset(self) -> None:
        if self.isVisible() and (ruleset := ruleset_in_play(self._window)) is not self._ruleset:
            self._ruleset = ruleset
            self._fill()

    def _read(self, item: QTreeWidgetItem | None) -> None:
        if item:
            self.open(item.text(0))
            self.text.setFocus()

    def _go_back(self) -> None:
        if covered := self._came_from:
            self.open("")
            covered.take_focus()
        else:
            self._back_to_list()

    def _back_to_list(self) -> None:
        read = self.rule
        self.open("")
        found = self.list.findItems(read, Qt.MatchFlag.MatchExactly)
        if item := found[0] if found else self.list.topLevelItem(0):
            self.list.setCurrentItem(item)
            self.list.setFocus()

    def _fill(self) -> None:
        self.back.setVisible(bool(self.rule))
        self.back.setText(f"‹ {self._came_from.windowTitle() if self._came_from else 'List'}")
        if self.rule:
            self.text.setHtml(
                article(summaries()[self.rule], self._ruleset, self._window.for_player)
            )
            self._pages.setCurrentWidget(self.text)
            return
        self.list.clear()
        muted = theme.colours().muted
        for rule in search(self.search.text(), self._ruleset):
            standings = rule.standings(self._ruleset)
            texts = [rule.id, rule.title, ", ".join(standings) or "not used"]
            item = QTreeWidgetItem(self.list, texts)
            item.setToolTip(1, tip(rule.title, rule.chapter))
            item.setToolTip(2, tip(*(f"{name}: {STANDINGS[name]}" for name in standings)))
            item.setFont(2, theme.font(11))
            item.setTextAlignment(2, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            for place in (0, 2) if standings else (0, 1, 2):
                item.setForeground(place, QColor(muted))
        self._pages.setCurrentWidget(self.list if self.list.topLevelItemCount() else self.nothing)
