"""One set of widgets, which shows whichever creature is in front: a fixed top, and a page."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, cast

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QTabBar, QWidget

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.header import SheetHeader
from tablekeep_gui.features.sheet.pages.outline import Outline
from tablekeep_gui.features.sheet.pages.paper import MARGIN, inner_width
from tablekeep_gui.features.sheet.pages.play import PlayPage
from tablekeep_gui.features.sheet.pools.grid import PoolGrid
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import label
from tablekeep_gui.ui.text import whole_width
from tablekeep_gui.ui.theme import px
from tablekeep_rules.table.views.status import statuses

if TYPE_CHECKING:
    from tablekeep_gui.features.sheet.pages.gear import GearPage
    from tablekeep_gui.features.sheet.pages.story import StoryPage

Title = Literal["Play", "Gear", "Story"]
TITLES: tuple[Title, ...] = ("Play", "Gear", "Story")
_OUTLINES_KEPT = 64
_LEAST_HEIGHT = 430
"""Below this, the top is squeezed to leave the page some room."""


class SheetPage(QWidget):
    def __init__(self, controller: SheetController) -> None:
        super().__init__()
        self.controller = controller
        self.setAccessibleName("Sheet")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # or a button would start with the focus
        self.header, self.pools = SheetHeader(self, controller), PoolGrid(self, controller)
        self.tabs, self._hint = QTabBar(self, expanding=False), label(look="muted")
        self.tabs.setAccessibleName("Pages of the sheet")
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for title in TITLES:
            self.tabs.addTab(title)
        self.tabs.currentChanged.connect(lambda at: self.turn_to(TITLES[at]))
        self.play = PlayPage(controller)
        self.notes = self.play.notes
        for child in (self._hint, self.play):
            child.setParent(self)
        self._pages: dict[Title, PlayPage | GearPage | StoryPage] = {"Play": self.play}
        self.front = self._pages["Play"]
        controller.write_story = self.write_story
        self.header.lists_wanted.connect(self._show_conditions)
        self._outlines: dict[int, Outline] = {}
        self._shown: Outline | None = None
        self._table: object = None
        self._play: object = None
        self._left_at: dict[int, tuple[Title, int]] = {}

    @property
    def title(self) -> Title:
        return TITLES[self.tabs.currentIndex()]

    def _page(self, title: Title) -> "PlayPage | GearPage | StoryPage":
        if title == "Gear" and title not in self._pages:
            from tablekeep_gui.features.sheet.pages.gear import GearPage

            self._pages[title] = GearPage(self.controller)
        elif title not in self._pages:
            from tablekeep_gui.features.sheet.pages.story import StoryPage

            self._pages[title] = StoryPage(self.controller)
        return self._pages[title]

    def _bring(self, title: Title) -> None:
        with QSignalBlocker(self.tabs):
            self.tabs.setCurrentIndex(TITLES.index(title))
        if (page := self._page(title)) is not self.front:
            if self.front.isAncestorOf(self.window().focusWidget() or self):
                self.tabs.setFocus()
            self.front.hide()
            self.front, self._shown = page, None
            page.setParent(self)
            page.show()

    def turn_to(self, title: Title) -> None:
        self.commit()
        self._bring(title)
        self.refresh()

    def write_story(self, heading: str) -> None:
        self.turn_to("Story")
        cast("StoryPage", self.front).write(heading)

    def _show_conditions(self) -> None:
        self.turn_to("Play")
        self.play.ensureWidgetVisible(self.notes)

    def take_focus(self) -> None:
        first = self.pools.shown[0] if self.pools.shown else self.tabs
        first.setFocus(Qt.FocusReason.TabFocusReason)

    def commit(self) -> None:
        """Stores whatever is being typed."""
        if self.controller.who in self.controller.store.table.creatures:
            self.front.commit()

    def show_creature(self, who: int) -> None:
        """Each sheet comes back on the page that it was left on, scrolled as it was."""
        if who == self.controller.who:
            self.refresh()
            return
        self._left_at[self.controller.who] = self.title, self.front.verticalScrollBar().value()
        self.commit()
        title, scrolled = self._left_at.get(who, ("Play", 0))
        self._bring(title)
        self.controller.who, self._shown = who, None
        self.refresh()
        self.front.verticalScrollBar().setValue(scrolled)

    def refresh(self) -> None:
        """Does only as much as has changed since the last time."""
        controller, table, wanted = self.controller, self.controller.store.table, self._outline()
        if wanted is self._shown and table is self._table:
            return
        self._table, turn = table, (table.workings, table.round, table.active, table.order)
        companions = controller.creature.sheet.companions and table.creatures
        play = turn, controller.creature.source, statuses(table, controller.who), companions
        if wanted is self._shown and play == self._play:
            return
        if wanted is not self._shown:
            self.header.show_creature(wanted)
            self.pools.set_pools(wanted.character)
        self._shown, self._play = wanted, play
        wanted.conditions.follow_play()
        wanted.effects.follow_play()
        self.header.show_play(wanted)
        self._arrange_top()
        self.front.show_creature(wanted, self._stops())

    def _stops(self) -> Sequence[QWidget]:
        return [self.header.chips, self.header.facts, *self.pools.shown, self.tabs]

    def _outline(self) -> Outline:
        """Those of the sheets shown lately are kept, as the turn will come round to them again."""
        controller = self.controller
        kept, character = self._outlines.pop(controller.who, None), controller.creature.character
        if not (kept and kept.character is character and kept.picks == controller.picks):
            kept = Outline(controller)
        self._outlines[controller.who] = kept
        if len(self._outlines) > _OUTLINES_KEPT:
            del self._outlines[next(iter(self._outlines))]
        return kept

    def _arrange_top(self) -> None:
        width, squeezed = inner_width(self.width()), self.height() < px(_LEAST_HEIGHT)
        top = self.header.fit(width, squeezed)
        self.header.setGeometry(MARGIN, 0, width, top)
        height = self.pools.fit(width, most=self.height() * 28 // 100)
        self.pools.setGeometry(MARGIN, top + px(4), width, height)
        top, tabs = top + height + px(6), self.tabs.sizeHint()
        self.tabs.setGeometry(MARGIN, top, tabs.width(), tabs.height())
        hints = self.front.hint, self.front.hint.partition(". ")[0] + "."
        hint = next((one for one in hints if whole_width(one) + px(30) <= width - tabs.width()), "")
        wide = whole_width(hint) + px(6)
        self._hint.setText(hint)
        self._hint.setGeometry(
            MARGIN + width - wide, top, wide * bool(self._hint.text()), tabs.height()
        )
        top += tabs.height() + px(4)
        self.front.setGeometry(0, top, self.width(), max(self.height() - top, 0))

    def arrange(self) -> None:
        if self._shown:
            self._arrange_top()
            self.front.arrange()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(600), px(500))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(180))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._shown:
            self._arrange_top()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            line = MARGIN, self.tabs.geometry().bottom(), inner_width(self.width()), 1
            painter.fillRect(*line, QColor(theme.colours().line))
