"""What the sheet, the cards and the stat blocks all show of a use: its dice, Lock and boxes."""

from collections import Counter
from dataclasses import replace

from tablekeep_gui.features.printing import figures, phrases
from tablekeep_gui.features.printing.boxes import Box
from tablekeep_gui.features.printing.lettering import rich, text
from tablekeep_gui.features.printing.styles import ACCENT, FIGURE, LABEL, NAME, SMALL
from tablekeep_rules.dice.roll import Roll, level_name
from tablekeep_rules.sheet.model import Lock
from tablekeep_rules.table.views.use_lines import Stock, UseLine
from tablekeep_rules.wording import listed, number, signed

_LOCK = replace(NAME, size=7.8, colour=ACCENT)
_MOST_TICKS = 30
"""More are a number in a box."""


def _kinds(roll: Roll) -> list[tuple[int, int]]:
    """Sides, and how many: a die for each name, or else so many of each kind."""
    if len({die.name for die in roll.dice}) == len(roll.dice) <= 4:
        return [(die.sides, 1) for die in roll.dice]
    return list(Counter(die.sides for die in roll.dice).items())


def _after_dice(roll: Roll) -> list[str]:
    scale = [f"×{number(roll.scale)}"] * (roll.scale != 1)
    return [signed(roll.bonus)] * bool(roll.bonus) + scale


def _level(roll: Roll) -> str:
    return level_name(roll.level) if roll.throws > 1 else ""


def roll_text(roll: Roll) -> str:
    """Such as "d8 d6 +1" or "3d12". A simple enemy's is its result."""
    if roll.fixed is not None:
        return number(roll.result(roll.fixed))
    dice = (f"{many if many > 1 else ''}d{sides}" for sides, many in _kinds(roll))
    return ", ".join(filter(None, ["\u00a0".join([*dice, *_after_dice(roll)]), _level(roll)]))


def dice(roll: Roll, width: float, size: float = 14) -> Box:
    """Drawn, and followed by what is added to the highest."""
    bold, pieces = FIGURE.sized(size * 0.68), []
    if roll.fixed is not None:
        pieces.append(text(roll_text(roll), bold, width))
    else:
        for sides, many in _kinds(roll):
            pieces += [text(f"{many}×", bold, width)] * (many > 1)
            pieces.append(figures.die(sides, size, solid=True))
        pieces += (text(words, bold, width) for words in _after_dice(roll))
    box, x, y = Box(size), 0.0, 0.0
    for piece in pieces:
        if x and x + piece.width > width:
            x, y = 0, y + size + 1
        box.put(piece, x, y + (size - piece.height) / 2)
        x += piece.width + 1.8
        box.width = max(box.width, x)
    return box


def roll_caption(line: UseLine) -> str:
    """What the dice stand for, and whether they are thrown again."""
    return ", ".join(filter(None, [line.rolled, _level(line.roll) if line.roll else ""]))


def counted_text(line: UseLine) -> str:
    """Said so that nobody adds it a second time."""
    return f"already counts {listed(line.counted)}" if line.counted else ""


def damage_text(line: UseLine) -> str:
    return f"{line.damage} {line.damage_type or 'damage'}" if line.damage else ""


def lock(locked: Lock, width: float) -> Box:
    choice = rich([(phrases.lock_text(locked), _LOCK)], width - 10)
    return Box().put(figures.padlock(), y=0.6).put(choice, 9.5)


def stock_text(stock: Stock) -> str:
    if stock.item:
        return f"{stock.name} ({stock.left or 'none'} left)"
    return f"{stock.left} of " * (stock.left < stock.total) + f"{stock.total} {stock.name}"


def phrases_of(line: UseLine) -> list[str]:
    """All but its name, text and Lock, in words. An item's own count is left to the caller."""
    owner = line.owner
    roll = f"{roll_text(line.roll)} ({line.rolled})" if line.roll else line.rolled
    stocks = (one for one in line.stocks if not (one.item and owner and one.name == owner.name))
    said = [
        f"{roll} {f'against {line.against}' * bool(line.against)}".strip(),
        damage_text(line),
        line.reach,
        line.cost,
        *map(stock_text, stocks),
        *line.labels,
        *line.details,
        counted_text(line),
    ]
    return list(filter(None, said))


def stock_boxes(stock: Stock, width: float, size: float = figures.SMALL_TICK) -> Box:
    if 0 < stock.total <= _MOST_TICKS:
        return figures.ticks(stock.total, stock.total - stock.left, width, size=size)
    return figures.pencil_box(f"{stock.left:,}", min(width, 64))


class Stocks:
    """Gives each thing that runs out its boxes once, however many rows use it."""

    def __init__(self) -> None:
        self._boxed: set[str | int] = set()

    def claim(self, line: UseLine, stock: Stock) -> bool:
        """Whether the boxes go here, as they are nowhere yet."""
        key = stock.item or id(line)
        is_new = key not in self._boxed
        self._boxed.add(key)
        return is_new

    def has_boxes(self, line: UseLine, stock: Stock) -> bool:
        return (stock.item or id(line)) in self._boxed

    def cell(self, line: UseLine, width: float) -> Box:
        box, owner = Box(), line.owner
        for stock in line.stocks:
            if not self.claim(line, stock):
                box.add(rich([(stock.name, SMALL), (", above", LABEL)], width), gap=0.5)
                continue
            own = stock.item and owner and stock.name == owner.name
            marks = stock_boxes(stock, width)
            label = rich(
                [(f"{stock.left or 'none'} left" if own else stock_text(stock), LABEL)], width
            )
            if marks.width + label.width + 3 <= width:
                box.add(marks.put(label, marks.width + 3, -1), gap=3)
            else:
                box.add(marks.add(label, gap=0.6), gap=2)
        return box
