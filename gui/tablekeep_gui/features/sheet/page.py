"""One set of widgets, which shows whichever creature is in front."""

from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from tablekeep_gui.features.sheet.blocks import Block, Cell, Fitted, place
from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.header import SheetHeader
from tablekeep_gui.features.sheet.notes import NotesBlock
from tablekeep_gui.features.sheet.outline import Outline
from tablekeep_gui.features.sheet.pools.grid import PoolGrid
from tablekeep_gui.features.sheet.rows.provider import Provider
from tablekeep_gui.features.sheet.rows.view import RowView
from tablekeep_gui.ui.theme import px
from tablekeep_rules.table.views.status import statuses

_OUTLINES_KEPT = 64
_SCROLL_BAR = 10


class SheetPage(QScrollArea):
    def __init__(self, controller: SheetController) -> None:
        super().__init__()
        self.controller = controller
        self._paper = QWidget()
        self.setWidget(self._paper)
        # Opaque, so that a change repaints nothing behind it.
        self._paper.setBackgroundRole(QPalette.ColorRole.Base)
        self._paper.setAutoFillBackground(True)
        self.setAccessibleName("Sheet")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header = SheetHeader(self._paper, controller)
        self.pools = PoolGrid(self._paper, controller)
        self.notes = NotesBlock(self._paper, controller)
        self.notes.grown.connect(self.arrange)
        self.notes.grown.connect(self._follow_typing)
        self.notes.edit.cursorPositionChanged.connect(self._follow_typing)
        self.header.lists_wanted.connect(lambda: self.ensureWidgetVisible(self.notes))
        self._made: dict[str, Block] = {}
        self.blocks: dict[str, Block] = {}
        """Those in use, from top to bottom."""
        self._bands: list[tuple[int, list[Cell]]] = []
        self._outlines: dict[int, Outline] = {}
        self._shown: Outline | None = None
        self._table: object = None
        self._play: object = None
        self._scrolled: dict[int, int] = {}
        self._stops: list[QWidget] = []

    @property
    def views(self) -> list[RowView]:
        lists = (block.view for block in self.blocks.values())
        return [self.header.facts, *lists, self.header.chips]

    def take_focus(self) -> None:
        first = self.pools.shown[0] if self.pools.shown else self.header.facts
        first.setFocus(Qt.FocusReason.TabFocusReason)
        self.ensureWidgetVisible(first)

    def commit(self) -> None:
        """Stores whatever is being typed."""
        self.notes.edit.commit()
        for view in self.views:
            view.finish_typing()

    def show_creature(self, who: int) -> None:
        """Each sheet comes back scrolled as it was left."""
        if who == self.controller.who:
            self.refresh()
            return
        bar = self.verticalScrollBar()
        self._scrolled[self.controller.who] = bar.value()
        self.commit()
        self.controller.who, self._shown = who, None
        self.refresh()
        bar.setValue(self._scrolled.get(who, 0))

    def refresh(self) -> None:
        """Does only as much as has changed since the last time."""
        controller, table, wanted = self.controller, self.controller.store.table, self._outline()
        if wanted is self._shown and table is self._table:
            return
        self._table, turn = table, (table.workings, table.round, table.active, table.order)
        play = turn, controller.creature.source, statuses(table, controller.who)
        if wanted is self._shown and play == self._play:
            return
        if wanted is not self._shown:
            self.header.show_creature(wanted)
            self.pools.set_pools(wanted.character)
            self.notes.edit.show_notes()
        self._shown, self._play = wanted, play
        self._fill(wanted)
        self.header.show_play(wanted)
        self._order_stops()
        self.arrange()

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

    def _fill(self, wanted: Outline) -> None:
        """A copy, which has no file, is spared the offers to fill its empty lists."""
        before, self.blocks = self.blocks, {}
        offers = bool(self.controller.creature.source)

        def blocks(providers: list[Provider[Any]]) -> list[Fitted]:
            for one in providers:
                one.follow_play()
            return [self._block(p) for p in providers if p.rows or (offers and p.shown_empty)]

        self._bands = [(1, [(1, [self.header, self.pools])])]
        for columns, cells in wanted.bands:
            self._bands.append((columns, [(span, blocks(providers)) for span, providers in cells]))
        self._bands.append((1, [(1, [self.notes])]))
        for key in before.keys() ^ self.blocks.keys():
            self._made[key].setVisible(key in self.blocks)

    def _block(self, provider: Provider[Any]) -> Block:
        if provider.key not in self._made:
            block = self._made[provider.key] = Block(self._paper, provider)
            block.view.reached.connect(partial(self._reach, block.view))
        block = self.blocks[provider.key] = self._made[provider.key]
        block.take(provider)
        return block

    def _order_stops(self) -> None:
        """Widgets are made as they are first needed, so Tab must be told their order."""
        stops: list[QWidget] = [self.header.chips, self.header.facts, *self.pools.shown]
        for block in self.blocks.values():
            stops += (block.adder, block.view)
        stops.append(self.notes.edit)
        if stops != self._stops:
            self._stops = stops
            for one, following in pairwise(stops):
                QWidget.setTabOrder(one, following)

    def arrange(self) -> None:
        """The width leaves room for the scroll bar, so that its coming and going moves nothing."""
        width, margin, top = self.width() - _SCROLL_BAR, 14, 0
        inner = max(width - margin - 4, px(120))
        for columns, cells in self._bands:
            top = place(cells, columns, margin, top, inner)
        self._paper.resize(width, top)

    def _reach(self, view: QWidget, point: QPoint) -> None:
        point = view.mapTo(self._paper, point)
        self.ensureVisible(point.x(), point.y(), 0, px(30))

    def _follow_typing(self) -> None:
        edit = self.notes.edit
        if edit.hasFocus():
            self._reach(edit.viewport(), edit.cursorRect().center())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.width() - _SCROLL_BAR != self._paper.width():
            self.arrange()
        super().resizeEvent(event)
        self._follow_typing()
