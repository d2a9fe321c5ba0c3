"""The recent rolls on the player screen, a card for each."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from tablekeep_gui.features.player_screen.figures import (
    GAP,
    SMALL,
    Caption,
    Plate,
    Shape,
    caption_width,
    top_of,
)
from tablekeep_gui.ui.text import RIGHT
from tablekeep_gui.ui.theme import colours
from tablekeep_rules.table.views.public import PublicRoll

_TARGET_ROW, _LEAST_TARGET_ROW = 48, 32


def roll_cards(rolls: Sequence[PublicRoll], area: QRectF) -> Iterator[Shape]:
    c, y = colours(), area.y()
    for age, roll in enumerate(rolls):
        # In a low area, results have room before remarks do.
        sides = roll.sides[: min(int(area.height() - 64) // 78, 8)]
        spare = area.height() - 28 - 78 * len(sides) - _LEAST_TARGET_ROW * min(len(roll.targets), 8)
        notes = roll.notes[: max(int(spare // 36), 0)][: 4 if roll.targets else None]
        height = 28 + 78 * len(sides) + 36 * len(notes)
        targets = min(_TARGET_ROW * len(roll.targets), max(area.height() - height, 0))
        card = QRectF(area.x(), y, area.width(), height + targets)
        if age and card.bottom() > area.bottom():
            return
        yield Plate(card, c.card if age else c.accent_soft, 14)
        line = card.adjusted(22, 14, -22, 0)
        for name, title, result in sides:
            room = line.width() - caption_width(result, 64, True) - GAP
            yield Caption(QRectF(line.x(), line.y(), room, 40), name, 34, c.text, True)
            yield Caption(QRectF(line.x(), line.y() + 38, room, 34), title, SMALL, c.muted)
            yield Caption(top_of(line, 74), result, 64, c.text, True, RIGHT)
            line.translate(0, 78)
        if targets:
            yield from _targets(roll.targets, top_of(line, targets))
            line.translate(0, targets)
        for note in notes:
            yield Caption(top_of(line, 36), note, 28, c.accent_text, True)
            line.translate(0, 36)
        y = card.bottom() + GAP


def _targets(targets: Sequence[tuple[str, str, str]], area: QRectF) -> Iterator[Shape]:
    """A line for each. The lines close up before any is left out."""
    c, most = colours(), max(int(area.height() // _LEAST_TARGET_ROW), 1)
    shown = targets if len(targets) <= most else targets[: most - 1]
    line = top_of(area, area.height() / min(len(targets), most))
    size = max(min(line.height() - 14, 34), SMALL)
    figures = max(caption_width(result, size, True) for *_, result in targets) + 2 * GAP
    for name, verdict, result in shown:
        yield Plate(top_of(line, 1.5), c.line, 0)
        words = line.adjusted(0, 0, -figures, 0)
        room = words.adjusted(0, 0, -caption_width(verdict, SMALL, True) - GAP, 0)
        yield Caption(room, name, min(size, 30), c.text, True)
        yield Caption(words, verdict, SMALL, c.accent_text, True, RIGHT)
        yield Caption(line, result, size, c.text, True, RIGHT)
        line = line.translated(0, line.height())
    if more := len(targets) - len(shown):
        yield Caption(line, f"and {more} more", SMALL, c.muted)
