"""The tables of page one: attacks, other abilities, and the items that are used in play."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from tablekeep_gui.features.printing import phrases, use_marks
from tablekeep_gui.features.printing.boxes import Box, column_width
from tablekeep_gui.features.printing.lettering import Span, rich, text
from tablekeep_gui.features.printing.pages import Section, titled
from tablekeep_gui.features.printing.phrases import dotted
from tablekeep_gui.features.printing.styles import CELL, FLAVOUR, LABEL, QUIET, SMALL, STRONG
from tablekeep_gui.features.printing.tables import PAD, Column, Grid, ruled_rows
from tablekeep_rules.ruleset.model import Mechanic, Ruleset
from tablekeep_rules.sheet.model import Gear
from tablekeep_rules.table.views.use_lines import Entry, UseLine, UseLines

_NAME, _COST, _STOCK = 86.0, 62.0, 83.0
_INDENT = 9.0
_NARROW = CELL.sized(7.6)
_TEXT = replace(FLAVOUR, size=7.6, colour=QUIET)
_COST_STYLE = CELL.sized(7.4)
_SHORT_TEXT = 200
"""Text this short stays in the table, if it is all that the row would say."""
_LINE = 19.0
_PAGE = 523.0
"""On a wider page, or a shrunken one, names get some of the extra room."""

Items = Literal["described", "named", "attacks", "weapons"]
"""How much page one says of the items at hand, from most to least. The gear table says all."""


def _name_column(width: float) -> Column:
    return Column("", _NAME + max(width - _PAGE, 0) / 3)


def attack_grid(width: float, ruleset: Ruleset) -> Grid:
    return Grid(
        width,
        _name_column(width),
        Column("Roll, and keep the highest"),
        Column("Against", 54),
        Column("Damage dice" if ruleset.has(Mechanic.INJURY) else "Damage", 87),
        Column("Range", 50),
        Column("Cost", _COST),
        Column("Ammunition, uses", _STOCK),
        line=_LINE,
    )


def ability_grid(width: float, note: str = "") -> Grid:
    columns = _name_column(width), Column(f"What it does{note}"), Column("Cost", _COST)
    return Grid(width, *columns, Column("Uses", _STOCK), line=_LINE)


def _full_name(line: UseLine) -> str:
    """An item's only action goes by the item's name."""
    parent = line.part and line.part.parent
    if isinstance(parent, Gear) and not (parent.actions[1:] or parent.is_weapon):
        return parent.name
    return line.full_name


def _name(line: UseLine, name: str, width: float) -> Box:
    item = line.part and line.part.item
    notes = [*["in hand"] * (isinstance(item, Gear) and item.wielded), *line.labels]
    note = ", ".join(one.replace(" ", "\u00a0") if len(one) < 16 else one for one in notes)
    return rich([(f"{name} ", STRONG), (note, LABEL)], width)


class UseTables:
    """With `brief_texts`, abilities' own words are left out, and listed in `left_out`."""

    def __init__(self, lines: UseLines, width: float, items: Items, brief_texts: bool) -> None:
        self._width, self._brief_texts = width, brief_texts
        self._attack_grid, self._grid = attack_grid(width, lines.ruleset), ability_grid(width)
        self.stocks = use_marks.Stocks()
        self.left_out: list[tuple[str, str]] = []
        shown = (line for line in lines.attacks if items != "weapons" or not _is_item_used(line))
        self._attacks = [self._attack(line) for line in shown]
        self._abilities = [row for entry in lines.abilities for row in self._ability(entry)]
        self._items = list(self._at_hand(lines, items))

    def sections(self, spare: int) -> list[Section]:
        note = ". More is said under “About the abilities”, after the gear" * bool(self.left_out)
        return [
            self._attack_grid.section("Attacks", self._attacks, min(spare, 3)),
            ability_grid(self._width, note).section("Abilities", self._abilities, spare),
            *self._items,
        ]

    def _at_hand(self, lines: UseLines, items: Items) -> Iterator[Section]:
        if items not in ("described", "named"):
            return
        usable = [line for entry in lines.at_hand for line in _usable(entry)]
        usable = [line for line in usable if not self._is_ammunition(line)]
        worn = [self._grid.row(rich(spans, self._width))] if (spans := _worn(lines)) else []
        if usable and items == "described":
            rows = [self._use(line, _full_name(line)) for line in usable]
            yield self._grid.section("Items at hand", rows + worn)
        elif rows := [*self._supplies(usable), *worn]:
            yield replace(titled("Items at hand", rows, self._width), gap=7)

    def _is_ammunition(self, line: UseLine) -> bool:
        """It does nothing by itself, and has its boxes beside a weapon."""
        return not line.details and any(self.stocks.has_boxes(line, one) for one in line.stocks)

    def _text(self, line: UseLine) -> str:
        """An item's is in the gear table."""
        if not line.text or isinstance(line.owner, Gear):
            return ""
        says_more = line.details or line.damage or line.rolled or len(line.text) > _SHORT_TEXT
        if self._brief_texts and says_more:
            self.left_out.append((_full_name(line), line.text))
            return ""
        return line.text

    def _attack(self, line: UseLine) -> Box:
        grid = self._attack_grid
        cells = Box().put(_name(line, _full_name(line), grid.span(0)), y=1.4)
        middle = use_marks.dice(line.roll, grid.span(1), 13.5) if line.roll else Box()
        caption = use_marks.roll_caption(line) or "no roll"
        left = middle.width and middle.width + 1
        if (words_beside := rich([(caption, LABEL)], grid.span(1) - left)).height < 20:
            middle.centre(words_beside, left, 13.5)
        else:
            middle.add(rich([(caption, LABEL)], grid.span(1)))
        middle = Box().put(middle, grid.x[1])
        middle.put(rich([(line.against, CELL)], grid.span(2)), grid.x[2], 1.5)
        damage = [(line.damage, STRONG), (f" {line.damage_type}".rstrip(), _NARROW)]
        middle.put(rich(damage, grid.span(3, 3 if line.reach else 4)), grid.x[3], 1.4)
        reach = rich([(phrases.unbroken(line.reach), _COST_STYLE)], grid.span(4))
        right = Box().put(reach, grid.x[4], 1.9)
        self._put_cost_and_stock(right, line, grid)
        # What follows runs on under the columns to the right, as far as they are one line high.
        last = 3 if reach.height > 14 else 4 if right.height > middle.height else 6
        room = grid.span(1, last)
        if details := dotted(*line.details, use_marks.counted_text(line)):
            middle.add(rich([(details, _NARROW)], room), grid.x[1])
        if line.lock:
            middle.add(use_marks.lock(line.lock, room), grid.x[1])
        if words := self._text(line):
            middle.add(text(words, _TEXT, room), grid.x[1])
        cells.put(middle).put(right)
        return grid.row(cells)

    def _ability(self, entry: Entry) -> Iterator[Box]:
        """An attack is whole in the table above, so it is here only as the parent of others."""
        actions = [line for line in entry.actions if not line.is_attack]
        if not entry.own.is_attack:
            yield self._use(entry.own, entry.own.name)
        for line in actions:
            nested = not entry.own.is_attack
            yield self._use(line, f"› {line.name}" if nested else _full_name(line), nested)

    def _use(self, line: UseLine, name: str, nested: bool = False) -> Box:
        grid, left = self._grid, _INDENT * nested
        room = grid.span(1, 1 if line.cost else 2 if line.stocks else 3)
        about = Box()
        if line.rolled:
            about = use_marks.dice(line.roll, room / 2, 13) if line.roll else Box()
            against = f" against {line.against}" if line.against else ""
            spans = [(use_marks.roll_caption(line), SMALL), (against, CELL)]
            about.put(rich(spans, room - about.width - 2), about.width + 2 * bool(line.roll), 1.2)
        details = dotted(
            "" if line.rolled or not line.against else f"against {line.against}",
            use_marks.damage_text(line),
            line.reach,
            *line.details,
            use_marks.counted_text(line),
        )
        if details:
            about.add(rich([(details, CELL)], room), gap=0 if about.height else 1.2)
        if line.lock:
            about.add(use_marks.lock(line.lock, room), gap=0 if about.height else 1.2)
        if words := self._text(line):
            about.add(text(words, _TEXT, room), gap=0.3 if about.height else 1.4)
        cells = Box().put(_name(line, name, grid.span(0) - left), left, 1)
        cells.put(about, grid.x[1])
        self._put_cost_and_stock(cells, line, grid)
        return grid.row(cells)

    def _put_cost_and_stock(self, cells: Box, line: UseLine, grid: Grid) -> None:
        last = len(grid.x) - 2
        parts = line.cost.split(", ")
        cost = ", ".join(part.replace(" ", "\u00a0") if len(part) < 16 else part for part in parts)
        room = grid.span(last - 1, last - 1 if line.stocks else last)
        cells.put(rich([(cost, _COST_STYLE)], room), grid.x[last - 1], 1.9)
        cells.put(self.stocks.cell(line, grid.span(last)), grid.x[last])

    def _supplies(self, lines: list[UseLine]) -> Iterator[Box]:
        each, cells = column_width(self._width, 3), []
        for line in lines:
            stocks = [one for one in line.stocks if self.stocks.claim(line, one)]
            boxes = Box()
            for stock in stocks:
                marks = use_marks.stock_boxes(stock, _STOCK - 5)
                boxes.add(marks, each - marks.width, 2).width = max(boxes.width, marks.width)
            name = rich([(_full_name(line), STRONG)], each - boxes.width - 4)
            cells.append(Box().put(name.put(boxes), y=PAD).pad(PAD))
        yield from ruled_rows(cells, 3, each)


def _is_item_used(line: UseLine) -> bool:
    """Rather than wielded."""
    return isinstance(line.owner, Gear) and bool(
        (line.part and line.part.parent) or not line.owner.is_weapon
    )


def _usable(entry: Entry) -> Iterator[UseLine]:
    item = entry.own.owner
    lines = entry.lines if isinstance(item, Gear) and item.is_used_itself else entry.actions
    return (line for line in lines if not line.is_attack)


def _worn(lines: UseLines) -> list[Span]:
    """What the gear at hand does all the time, such as to resist something."""
    spans = []
    for entry in lines.at_hand:
        item = entry.own.owner
        if isinstance(item, Gear) and (item.passive or item.lock) and not entry.own.is_attack:
            choice = phrases.lock_text(item.lock) if item.lock else ""
            does = ", ".join(filter(None, [*entry.own.details, choice]))
            spans += [(f"{item.name}\u00a0", STRONG.sized(7.8)), (f"{does}.   ", CELL.sized(7.8))]
    return spans
