"""Creatures on the player screen: a row for each, or small cards under a scene."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil

from PySide6.QtCore import QRectF

from tablekeep_gui.features.player_screen.figures import (
    GAP,
    SMALL,
    Caption,
    Plate,
    Portrait,
    Shape,
    caption_width,
    fitting,
    top_of,
)
from tablekeep_gui.ui.portraits import decoded
from tablekeep_gui.ui.text import CENTRE, RIGHT
from tablekeep_gui.ui.theme import colours
from tablekeep_rules.table.views.public import PublicCreature, PublicPool

_LEAST_ROW, _MOST_ROW = 80, 150
_MOST_POOLS, _BAR, _HEALTH_BAR = 5, 84, 200
_CARD, _CARDS_ACROSS, _MOST_CARDS = 136, 4, 12


def rows_that_fit(area: QRectF) -> int:
    return int((area.height() + GAP) // (_LEAST_ROW + GAP))


def _folded(creatures: Sequence[PublicCreature]) -> Iterator[PublicCreature]:
    """Neighbouring copies share a row, but for the one that has the turn."""
    for (kind, alone), alike in groupby(
        creatures, lambda one: (one.kind, one.active or bool(one.pools))
    ):
        first, *others = copies = list(alike)
        if alone or not others:
            yield from copies
            continue
        healths = Counter(one.health for one in copies)
        marks = Counter(mark for one in copies for mark in one.marks)
        health = first.health if len(healths) == 1 else ""
        counted = (*(() if health else healths.items()), *marks.items())
        chips = tuple(f"{words} ×{many}" for words, many in counted if words)
        yield replace(first, name=f"{kind} ×{len(copies)}", health=health, marks=chips)


def rows(creatures: Sequence[PublicCreature], area: QRectF) -> Iterator[Shape]:
    """Those that do not fit are on later pages, which turn with the marker."""
    if len(creatures) > rows_that_fit(area):
        creatures = list(_folded(creatures))
    c, shown = colours(), creatures
    if not creatures:
        yield Caption(top_of(area, 60), "Nobody is here yet.", 40, c.muted)
        return
    most = rows_that_fit(area)
    if len(creatures) > most:
        most -= 1
        turn = next((at for at, one in enumerate(creatures) if one.active), 0)
        first = min(turn // (most - 1) * (most - 1), len(creatures) - most)
        shown = creatures[first : first + most]
        counts = ((first, "earlier"), (len(creatures) - first - most, "later"))
        words = "  ·  ".join(f"{many} {when} in the order" for many, when in counts if many)
        yield Caption(area.adjusted(0, area.height() - 50, 0, 0), words, 32, c.muted, align=CENTRE)
        area = area.adjusted(0, 0, 0, -50)
    step = min((area.height() + GAP) / len(shown), _MOST_ROW + GAP)
    columns, pictured = _columns(creatures), _have_portraits(creatures)
    for at, creature in enumerate(shown):
        rect = QRectF(area.x(), area.y() + at * step, area.width(), step - GAP)
        yield from _row(creature, rect, columns, pictured)


def _lasting(creature: PublicCreature) -> list[PublicPool]:
    return [pool for pool in creature.pools if not pool.per_turn][:_MOST_POOLS]


def _columns(creatures: Sequence[PublicCreature]) -> list[float]:
    """The widths that every PC's pools share. Health comes first, and has the longest bar."""
    widths = [float(_HEALTH_BAR)]
    for creature in creatures:
        for at, pool in enumerate(_lasting(creature)):
            widths += [_BAR] * (at + 1 - len(widths))
            figures = caption_width(f"{pool.total}/{pool.total}", 34, True)
            widths[at] = min(max(widths[at], caption_width(pool.name, SMALL), figures), _HEALTH_BAR)
    return widths


def _row(
    creature: PublicCreature, rect: QRectF, columns: Sequence[float], pictured: bool
) -> Iterator[Shape]:
    c = colours()
    yield Plate(rect, c.accent if creature.active else c.card, 14)
    if creature.active:
        yield Plate(rect.adjusted(22, 4, -4, -4), c.card, 10)
    inner = rect.adjusted(40, 0, -24, 0)
    if pictured:
        side = min(rect.height() - 16, 120)
        yield from _portrait(creature, inner.translated(-8, 0), side)
        inner.setLeft(inner.x() + side + 12)
    pools = _lasting(creature)
    wide = sum(columns) + 20 * (len(columns) - 1) if pools else 340
    right = inner.adjusted(inner.width() - wide, 0, 0, 0)
    if pools:
        yield from _pools(pools, right, columns)
    else:
        yield Caption(right, creature.health, 38, c.muted, align=RIGHT)
    size = min(rect.height() * 0.48, 56)
    block = size * 1.15 + (SMALL + 8 if creature.marks else 0)
    top = rect.center().y() - block / 2
    name = QRectF(inner.x(), top, right.x() - inner.x() - GAP, size * 1.15)
    yield Caption(name, creature.name, fitting(creature.name, name.width(), size), c.text, True)
    yield from _marks(creature.marks, QRectF(name.x(), name.bottom(), name.width(), SMALL + 5))


def _marks(marks: Sequence[str], line: QRectF) -> Iterator[Shape]:
    c, x = colours(), line.x()
    for at, mark in enumerate(marks):
        room = line.right() - x - (80 if at + 1 < len(marks) else 0)
        fits = not at or caption_width(mark, SMALL) + 24 <= room
        words = mark if fits else f"+{len(marks) - at}"
        width = min(caption_width(words, SMALL) + 24, max(room, 72))
        chip = QRectF(x, line.y(), width, line.height())
        yield Plate(chip, c.warning_soft, chip.height() / 2)
        yield Caption(chip.adjusted(10, 0, -10, 0), words, SMALL, c.warning, align=CENTRE)
        x = chip.right() + 8
        if not fits:
            return


def _pools(pools: Sequence[PublicPool], area: QRectF, columns: Sequence[float]) -> Iterator[Shape]:
    c, x, top = colours(), area.x(), area.center().y() - 37
    for at, (pool, wide) in enumerate(zip(pools, columns, strict=False)):
        bar = _BAR if at else _HEALTH_BAR
        yield Caption(QRectF(x, top, wide, 30), pool.name, SMALL, c.muted)
        yield Caption(QRectF(x, top + 28, wide, 36), f"{pool.left}/{pool.total}", 34, c.text, True)
        yield from _bar(pool, QRectF(x, top + 65, bar, 6))
        x += wide + 20


def _have_portraits(creatures: Sequence[PublicCreature]) -> bool:
    return any(not decoded(one.portrait).isNull() for one in creatures)


def _portrait(creature: PublicCreature, area: QRectF, side: float) -> Iterator[Shape]:
    """At the left of `area`. Among others who have one, an initial keeps the names in line."""
    c, tile = colours(), QRectF(area.x(), area.center().y() - side / 2, side, side)
    if decoded(creature.portrait).isNull():
        yield Plate(tile, c.window, side / 7)
        yield Caption(tile, creature.name[:1].upper(), side / 2, c.outline, True, CENTRE)
    else:
        yield Portrait(tile, creature.portrait)


def cards_height(many: int) -> float:
    return ceil(min(many, _MOST_CARDS) / _CARDS_ACROSS) * (_CARD + GAP)


def cards(creatures: Sequence[PublicCreature], area: QRectF) -> Iterator[Shape]:
    """In lines of even length. `area` is as high as `cards_height` says."""
    places, pictured = min(len(creatures), _MOST_CARDS), _have_portraits(creatures)
    across = max(ceil(places / ceil(places / _CARDS_ACROSS)), 2) if places else 1
    width = (area.width() + GAP) / across
    for at, creature in enumerate(creatures[:places]):
        down, along = divmod(at, across)
        rect = QRectF(area.x() + along * width, area.y() + down * (_CARD + GAP), width - GAP, _CARD)
        if at == places - 1 and (more := len(creatures) - at) > 1:
            yield Caption(rect, f"and {more} more", 32, colours().muted, align=CENTRE)
        else:
            yield from _card(creature, rect, pictured)


def _card(creature: PublicCreature, rect: QRectF, pictured: bool) -> Iterator[Shape]:
    c, inner = colours(), rect.adjusted(24, 0, -16, 0)
    yield Plate(rect, c.card, 14)
    if pictured:
        yield from _portrait(creature, rect.adjusted(14, 0, 0, 0), _CARD - 28)
        inner.setLeft(rect.x() + _CARD + 2)
    inner.setTop(inner.y() + (6 if creature.marks else 22))
    size = fitting(creature.name, inner.width(), 36)
    yield Caption(top_of(inner, 44), creature.name, size, c.text, True)
    line = top_of(inner, 34).translated(0, 44)
    if not creature.pools:
        yield Caption(line, creature.health, 28, c.muted)
    x = line.x()
    for at, pool in enumerate(_lasting(creature)):
        width = caption_width(f"{pool.name} {pool.total}/{pool.total}", SMALL)
        words = f"{pool.name} {pool.left}/{pool.total}"
        width = max(width, caption_width(words, SMALL))
        if at and x + width > line.right():
            break
        place = QRectF(x, line.y(), min(width, line.width()), line.height())
        yield Caption(place, words, SMALL, c.text)
        yield from _bar(pool, QRectF(x, place.bottom(), place.width(), 6))
        x += width + 18
    yield from _marks(creature.marks, top_of(line, SMALL + 5).translated(0, 47))


def _bar(pool: PublicPool, rect: QRectF) -> Iterator[Shape]:
    c = colours()
    yield Plate(rect, c.line, 3)
    if pool.left:
        filled = rect.adjusted(0, 0, -rect.width() * (1 - pool.left / pool.total), 0)
        yield Plate(filled, c.pool(pool.colour).name(), 3)
