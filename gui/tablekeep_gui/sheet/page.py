"""One set of widgets, which shows whichever creature is in front."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from tablekeep_gui import theme
from tablekeep_gui.sheet import entry_rows, state_rows
from tablekeep_gui.sheet.blocks import Block, Cell, place
from tablekeep_gui.sheet.drawing import Style
from tablekeep_gui.sheet.header import Header
from tablekeep_gui.sheet.node_rows import node_row, tier_row
from tablekeep_gui.sheet.notes import Notes
from tablekeep_gui.sheet.pips import PoolGrid
from tablekeep_gui.sheet.rows import Row
from tablekeep_gui.sheet.scribe import NOUNS, Scribe
from tablekeep_gui.sheet.view import RowView
from tablekeep_gui.theme import px
from tablekeep_rules.names import fold
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Node
from tablekeep_rules.table.editing import Section
from tablekeep_rules.wording import number

_SCROLL_BAR = 10


class _Paper(QWidget):
    """Opaque, so that a change repaints nothing behind it."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        QPainter(self).fillRect(event.rect(), QColor(theme.colours().card))


class SheetPage(QScrollArea):
    def __init__(self, scribe: Scribe) -> None:
        super().__init__()
        self.scribe = scribe
        self._paper = _Paper()
        self.setWidget(self._paper)
        self.setAccessibleName("Sheet")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header = Header(self._paper, scribe)
        self.pools = PoolGrid(self._paper, scribe)
        self.notes = Notes(self._paper, scribe)
        self.notes.grown.connect(self.arrange)
        self._made: dict[str, Block] = {}
        self.blocks: dict[str, Block] = {}
        """Those in use, from top to bottom."""
        self._bands: list[tuple[int, list[Cell]]] = []
        self._character: Character | None = None
        self._play: object = None
        self._scrolled: dict[int, int] = {}
        self._stops: list[QWidget] = []

    @property
    def views(self) -> list[RowView]:
        return [self.header.facts, *(block.view for block in self.blocks.values())]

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
        if who == self.scribe.who:
            self.refresh()
            return
        bar = self.verticalScrollBar()
        self._scrolled[self.scribe.who] = bar.value()
        self.commit()
        self.scribe.who, self._character = who, None
        self.refresh()
        bar.setValue(self._scrolled.get(who, 0))

    def refresh(self, picks: bool = False) -> None:
        """Does only as much as has changed since the last time."""
        table, character = self.scribe.store.table, self.scribe.creature.character
        play = (table.workings, table.round, table.active, table.order)
        moved_on, self._play = play != self._play, play
        if picks or character is not self._character:
            self._character = character
            self._fill(character)
        elif not moved_on:
            return
        elif self._fill_play():
            self.arrange()
        self.header.show_turn()

    def _fill_play(self) -> bool:
        effects = self.blocks["effects"].set_rows(list(state_rows.effect_rows(self.scribe)))
        abilities = list(entry_rows.ability_rows(self.scribe))
        return self.blocks["abilities"].set_rows(abilities) or effects

    def _block(
        self,
        section: Section,
        title: str,
        rows: list[Row] | None,
        look: Style = "node",
        *,
        key: str = "",
        start: Node | None = None,
        reasons: tuple[str, ...] = (),
    ) -> Block:
        key = key or section
        if key not in self._made:
            block = self._made[key] = Block(self._paper, self.scribe, look)
            block.view.reached.connect(partial(self._reach, block.view))
        block = self.blocks[key] = self._made[key]
        block.head(title, NOUNS[section], partial(self.scribe.add, section, start), reasons)
        if rows is not None:
            block.set_rows(rows)
        return block

    def _fill(self, character: Character) -> None:
        scribe = self.scribe
        self.blocks = {}
        self.header.show_creature()
        self.pools.set_pools(character.pools)
        self.notes.edit.show_notes()
        conditions = self._block("conditions", "Conditions", state_rows.condition_rows(scribe))
        effects = self._block("effects", "Effects", None, "entry")
        self._bands = [(1, [(1, [self.header, self.pools])])]
        self._bands.append((3, [(1, [conditions]), (2, [effects])]))
        self._bands += self._dice_bands(character)
        abilities = self._block("abilities", "Abilities", None, "entry")
        gear = self._gear(character)
        self._bands.append((1, [(1, [abilities, gear, self.notes])]))
        self._fill_play()
        for key, block in self._made.items():
            block.setVisible(key in self.blocks)
        self._order_stops()
        self.arrange()

    def _dice_bands(self, character: Character) -> list[tuple[int, list[Cell]]]:
        """Attributes by line, Tiers by group, then skills beside domains and ungrouped Tiers."""
        scribe, ruleset = self.scribe, character.ruleset
        lines: dict[str, tuple[str, list[Row]]] = {}
        learned: dict[str, list[Row]] = {"skills": [], "domains": []}
        for node in character.nodes:
            if node.section == "attributes":
                lines.setdefault(fold(node.line), (node.line, []))[1].append(node_row(scribe, node))
            elif node.section in learned:
                learned[node.section].append(node_row(scribe, node))
        groups: dict[str, list[Row]] = {"": []}
        for tier in character.tiers:
            groups.setdefault(tier.group, []).append(tier_row(scribe, tier))
        ungrouped = groups.pop("")

        by_line: list[Cell] = []
        for n, (line, rows) in enumerate(lines.values()):
            start = Node("", 1, line)
            by_line.append(
                (1, [self._block("attributes", line, rows, key=f"line {n}", start=start)])
            )
        by_group: list[Cell] = []
        for n, (group, rows) in enumerate(groups.items()):
            value = character.value(group)
            title = f"{group} {number(value.amount)}"
            block = self._block("tiers", title, rows, key=f"group {n}", reasons=value.reasons)
            by_group.append((1, [block]))
        rest: list[Cell] = []
        side = []
        if ruleset.has(Mechanic.NODES):
            rest.append((2, [self._block("skills", "Skills", learned["skills"])]))
            side.append(self._block("domains", "Domains", learned["domains"]))
        if ungrouped or (ruleset.has(Mechanic.TIERS) and not groups):
            title = f"Other {ruleset.words.tiers}" if groups else ruleset.words.tiers
            side.append(self._block("tiers", title, ungrouped))
        rest.append((1 if rest else 3, side))
        return [(max(3, min(len(c), 4)), c) for c in (by_line, by_group)] + [(3, rest)]

    def _gear(self, character: Character) -> Block:
        bulk, name = character.bulk, character.ruleset.roles.bulk_limit
        title, reasons, over = "Gear", bulk.reasons, False
        if name or bulk.amount:
            title = f"Gear · bulk {number(bulk.amount)}"
        if name:
            limit = character.value(name)
            over = bulk.amount > limit.amount
            title += f" of {number(limit.amount)}" + (" · too much" if over else "")
            reasons += (f"{name} {number(limit.amount)}", *limit.reasons)
        rows = entry_rows.gear_rows(self.scribe)
        block = self._block("gear", title, rows, "entry", reasons=reasons)
        block.warn(over)
        return block

    def _order_stops(self) -> None:
        """Widgets are made as they are first needed, so Tab must be told their order."""
        stops: list[QWidget] = [self.header.facts, *self.pools.shown]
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
        self._paper.resize(width, top + 6)

    def _reach(self, view: RowView, point: QPoint) -> None:
        point = view.mapTo(self._paper, point)
        self.ensureVisible(point.x(), point.y(), 0, px(30))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.width() - _SCROLL_BAR != self._paper.width():
            self.arrange()
        super().resizeEvent(event)
