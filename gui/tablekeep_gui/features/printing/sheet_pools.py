"""A sheet's pools, as cards of boxes to tick."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from math import ceil

from tablekeep_gui.features.printing import figures
from tablekeep_gui.features.printing.boxes import Box, beside, column_width
from tablekeep_gui.features.printing.lettering import RIGHT, rich, text, text_width
from tablekeep_gui.features.printing.phrases import dotted, pool_figure
from tablekeep_gui.features.printing.styles import (
    FAINT,
    FIGURE,
    INK,
    LABEL,
    NAME,
    PENCIL,
    POOL_INKS,
)
from tablekeep_rules.host.refills import REFILLS
from tablekeep_rules.sheet.character import Pool

_GAP, _PAD = 5.0, 5.0
_FIRST_ROW, _MOST_IN_A_ROW = 3, 5
_MOST_IN_A_CARD = 45
"""A larger pool gets the page's whole width."""


def pool_rows(pools: tuple[Pool, ...], width: float, blank: bool) -> Iterator[Box]:
    """A ruleset lists its large pools first, so the first three get the widest cards."""
    wide = [pool for pool in pools if pool.total > _MOST_IN_A_CARD or len(pool.name) > 60]
    cards = [pool for pool in pools if pool not in wide]
    # One card too many for two rows goes up into the first, rather than begin a third.
    top = _FIRST_ROW + (len(cards) == _FIRST_ROW + _MOST_IN_A_ROW + 1)
    first, rest = cards[:top], cards[top:]
    for pool in (pool for pool in wide if pool in pools[:_FIRST_ROW]):
        yield _row([pool], 1, width, blank)
    if first:
        yield _row(first, top, width, blank)
    if rest:
        most = _MOST_IN_A_ROW if max(pool.total for pool in rest) <= 15 else _FIRST_ROW
        columns = max(ceil(len(rest) / ceil(len(rest) / most)), _FIRST_ROW)
        for start in range(0, len(rest), columns):
            yield _row(rest[start : start + columns], columns, width, blank)
    for pool in (pool for pool in wide if pool not in pools[:_FIRST_ROW]):
        yield _row([pool], 1, width, blank)


def _row(pools: list[Pool], columns: int, width: float, blank: bool) -> Box:
    each = column_width(width, columns, _GAP)
    insides = [_inside(pool, each - 2 * _PAD, blank) for pool in pools]
    insides += [_unnamed(each - 2 * _PAD) for _ in range(columns - len(pools))]
    height = max(top.height + bottom.height for top, bottom in insides) + 2 * _PAD - 1
    cards = []
    for (top, bottom), pool in zip_longest(insides, pools):
        colour = POOL_INKS.get(pool.rule.colour, PENCIL) if pool else FAINT
        # A frame cannot split, so a card that might have to has none.
        card = figures.frame(each, height, colour) if height < 400 else Box()
        card.put(top, _PAD, _PAD - 1.5).put(bottom, _PAD, height - _PAD + 1.5 - bottom.height)
        cards.append(card)
    return beside(cards, each, _GAP).pad(_GAP)


def _inside(pool: Pool, width: float, blank: bool) -> tuple[Box, Box]:
    """What goes at a card's top, and at its foot."""
    name = f"{pool.name} ({', '.join(pool.rule.aliases)})" if pool.rule.aliases else pool.name
    total, ink = pool_figure(pool), POOL_INKS.get(pool.rule.colour, INK)
    taken = 16 if blank else text_width(total, FIGURE) + 3
    if text_width(name, NAME) > width - taken:
        name = pool.name
    top = Box().put(rich([(name, replace(NAME, colour=ink))], width - taken), y=1.8)
    alias = ", ".join(pool.rule.aliases) if name == pool.name else ""
    refill = REFILLS[pool.refills]
    if blank:
        top.put(figures.writing_line(15, 12), width - 15)
        boxes = figures.ticks_a_row(width) * (1 if pool.refills == "turn" else 2)
        top.add(figures.ticks(boxes, 0, width), gap=3)
        formula = f"= {pool.rule.total.text.replace('*', '×')}"
        return top, text(dotted(formula, refill.note, alias), LABEL, width)
    after_name = text_width(name, NAME) + 4
    top.put(text(total, FIGURE, taken), min(after_name, width - taken + 2))
    if pool.total <= figures.MOST_TICKS:
        marks = figures.ticks(pool.total, pool.used, width)
    else:
        marks = figures.writing_line(width)
    top.add(marks, gap=1.5)
    top.height = max(top.height, 24)
    # When it refills goes into a gap that the card has anyway, if there is one.
    for note in (dotted(refill.note, alias), dotted(refill.title.lower(), alias)):
        needs = text_width(note, LABEL)
        if after_name + taken + needs + 2 <= width:
            return top.put(text(note, LABEL, width, RIGHT), y=4.2), Box()
        if pool.total <= figures.ticks_a_row(width) and marks.width + needs + 3 <= width:
            return top.put(text(note, LABEL, width, RIGHT), y=top.height - 8.4), Box()
    return top, text(dotted(refill.note, alias), LABEL, width)


def _unnamed(width: float) -> tuple[Box, Box]:
    top = figures.writing_line(width, 12)
    top.add(figures.ticks(figures.ticks_a_row(width), 0, width, PENCIL), gap=3.8)
    return top.put(text("another pool", LABEL, width, RIGHT), y=2), Box()
