"""Where everything goes on the player screen, in the pixels of a 1920×1080 television."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, QSize

from tablekeep_gui.features.player_screen.figures import Caption, Plate, Shape, caption_width
from tablekeep_gui.ui.text import CENTRE, RIGHT
from tablekeep_gui.ui.theme import colours
from tablekeep_rules.table.views.public import PublicCreature, PublicPool, PublicRoll, PublicView

SMALL = 26
"""No text is smaller."""
_MARGIN, _GAP, _HEADER = 40, 10, 170
_LEAST_ROW, _MOST_ROW = 80, 150
_ROLLS_WIDTH, _TARGET_ROW, _LEAST_TARGET_ROW = 470, 48, 32
_MOST_POOLS, _BAR, _HEALTH_BAR = 5, 84, 200


def scale(size: QSize) -> float:
    return min(size.width() / 1920, size.height() / 1080)


def lay_out(view: PublicView, width: float, height: float) -> Iterator[Shape]:
    page = QRectF(0, 0, width, height).adjusted(_MARGIN, _MARGIN / 2, -_MARGIN, -_MARGIN / 2)
    yield from _header(view, page)
    body = page.adjusted(0, _HEADER - _MARGIN / 2, 0, 0)
    yield from _order(view.creatures, body.adjusted(0, 0, -_ROLLS_WIDTH - 3 * _GAP, 0))
    yield from _rolls(view.rolls, body.adjusted(body.width() - _ROLLS_WIDTH, 0, 0, 0))


def _top(area: QRectF, height: float) -> QRectF:
    return QRectF(area.x(), area.y(), area.width(), height)


def _header(view: PublicView, page: QRectF) -> Iterator[Shape]:
    c = colours()
    title = f"{view.turn}'s turn" if view.turn else "" if view.round else "At the table"
    line = _top(page, 96)
    yield Caption(line.adjusted(0, 0, -_ROLLS_WIDTH - _GAP, 0), title, 76, c.text, True)
    if view.round:
        yield Caption(line, f"Round {view.round}", 76, c.accent_text, True, RIGHT)
    line = QRectF(page.x(), line.bottom(), page.width() / 2, 42)
    pools = (pool for one in view.creatures if one.active for pool in one.pools if pool.per_turn)
    yield Caption(line, "  ·  ".join(f"{p.name} {p.left}/{p.total}" for p in pools), 32, c.muted)
    line = line.translated(line.width(), 0)
    yield Caption(line, "  ·  ".join(view.environments), 32, c.warning, align=RIGHT)


def _order(creatures: Sequence[PublicCreature], area: QRectF) -> Iterator[Shape]:
    """Those that do not fit are on later pages, which turn with the marker."""
    c, shown = colours(), creatures
    if not creatures:
        yield Caption(_top(area, 60), "Nobody is here yet.", 40, c.muted)
        return
    most = int((area.height() + _GAP) // (_LEAST_ROW + _GAP))
    if len(creatures) > most:
        most -= 1
        turn = next((at for at, one in enumerate(creatures) if one.active), 0)
        first = min(turn // (most - 1) * (most - 1), len(creatures) - most)
        shown = creatures[first : first + most]
        counts = ((first, "earlier"), (len(creatures) - first - most, "later"))
        words = "  ·  ".join(f"{many} {when} in the order" for many, when in counts if many)
        yield Caption(area.adjusted(0, area.height() - 50, 0, 0), words, 32, c.muted, align=CENTRE)
        area = area.adjusted(0, 0, 0, -50)
    step = min((area.height() + _GAP) / len(shown), _MOST_ROW + _GAP)
    columns = _columns(creatures)
    for at, creature in enumerate(shown):
        rect = QRectF(area.x(), area.y() + at * step, area.width(), step - _GAP)
        yield from _row(creature, rect, columns)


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


def _row(creature: PublicCreature, rect: QRectF, columns: Sequence[float]) -> Iterator[Shape]:
    c = colours()
    yield Plate(rect, c.accent if creature.active else c.card, 14)
    if creature.active:
        yield Plate(rect.adjusted(22, 4, -4, -4), c.card, 10)
    inner = rect.adjusted(40, 0, -24, 0)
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
    name = QRectF(inner.x(), top, right.x() - inner.x() - _GAP, size * 1.15)
    yield Caption(name, creature.name, size, c.text, True)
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
        yield Plate(QRectF(x, top + 65, bar, 6), c.line, 3)
        if pool.left:
            filled = QRectF(x, top + 65, bar * pool.left / pool.total, 6)
            yield Plate(filled, c.pool(pool.colour).name(), 3)
        x += wide + 20


def _rolls(rolls: Sequence[PublicRoll], area: QRectF) -> Iterator[Shape]:
    c, y = colours(), area.y()
    for age, roll in enumerate(rolls):
        sides = roll.sides[:8]
        notes = roll.notes[:4] if roll.targets else roll.notes
        height = 28 + 78 * len(sides) + 36 * len(notes)
        targets = min(_TARGET_ROW * len(roll.targets), max(area.height() - height, 0))
        card = QRectF(area.x(), y, area.width(), height + targets)
        if age and card.bottom() > area.bottom():
            return
        yield Plate(card, c.card if age else c.accent_soft, 14)
        line = card.adjusted(22, 14, -22, 0)
        for name, title, result in sides:
            room = line.width() - caption_width(result, 64, True) - _GAP
            yield Caption(QRectF(line.x(), line.y(), room, 40), name, 34, c.text, True)
            yield Caption(QRectF(line.x(), line.y() + 38, room, 34), title, SMALL, c.muted)
            yield Caption(_top(line, 74), result, 64, c.text, True, RIGHT)
            line.translate(0, 78)
        if targets:
            yield from _targets(roll.targets, _top(line, targets))
            line.translate(0, targets)
        for note in notes:
            yield Caption(_top(line, 36), note, 28, c.accent_text, True)
            line.translate(0, 36)
        y = card.bottom() + _GAP


def _targets(targets: Sequence[tuple[str, str, str]], area: QRectF) -> Iterator[Shape]:
    """A line for each. The lines close up before any is left out."""
    c, most = colours(), max(int(area.height() // _LEAST_TARGET_ROW), 1)
    shown = targets if len(targets) <= most else targets[: most - 1]
    line = _top(area, area.height() / min(len(targets), most))
    size = max(min(line.height() - 14, 34), SMALL)
    figures = max(caption_width(result, size, True) for *_, result in targets) + 2 * _GAP
    for name, verdict, result in shown:
        yield Plate(_top(line, 1.5), c.line, 0)
        words = line.adjusted(0, 0, -figures, 0)
        room = words.adjusted(0, 0, -caption_width(verdict, SMALL, True) - _GAP, 0)
        yield Caption(room, name, min(size, 30), c.text, True)
        yield Caption(words, verdict, SMALL, c.accent_text, True, RIGHT)
        yield Caption(line, result, size, c.text, True, RIGHT)
        line = line.translated(0, line.height())
    if more := len(targets) - len(shown):
        yield Caption(line, f"and {more} more", SMALL, c.muted)
