"""Where everything goes on the player screen, in the pixels of a 1920×1080 television."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage

from tablekeep_gui.features.player_screen import creatures
from tablekeep_gui.features.player_screen.figures import (
    GAP,
    MARGIN,
    Caption,
    Picture,
    Shape,
    caption_width,
    fitting,
    top_of,
)
from tablekeep_gui.features.player_screen.roll_cards import roll_cards
from tablekeep_gui.ui.text import RIGHT
from tablekeep_gui.ui.theme import colours
from tablekeep_rules.table.views.public import PublicView

_HEADER, _ROLLS_WIDTH = 150, 470


def scale(size: QSize) -> float:
    return min(size.width() / 1920, size.height() / 1080)


def lay_out(
    view: PublicView, width: float, height: float, scenery: QImage | None = None
) -> Iterator[Shape]:
    """`scenery` is the scene's picture, if it has one that can be read."""
    page = QRectF(0, 0, width, height).adjusted(MARGIN, MARGIN / 2, -MARGIN, -MARGIN / 2)
    yield from _header(view, page)
    body, shown = page.adjusted(0, _HEADER, 0, 0), view.creatures
    as_cards = not view.round and (scenery or len(shown) > creatures.rows_that_fit(body))
    if as_cards:
        strip = creatures.cards_height(len(shown))
        body = body.adjusted(0, 0 if view.environments else -40, 0, -strip - GAP)
        yield from creatures.cards(shown, top_of(page, strip).translated(0, page.height() - strip))
    yield from roll_cards(view.rolls, body.adjusted(body.width() - _ROLLS_WIDTH, 0, 0, 0))
    if view.round or view.rolls:
        body = body.adjusted(0, 0, -_ROLLS_WIDTH - 3 * GAP, 0)
    if scenery:
        yield Picture(body, scenery)
    elif not as_cards:
        yield from creatures.rows(shown, body)


def _header(view: PublicView, page: QRectF) -> Iterator[Shape]:
    c, line = colours(), top_of(page, 96)
    if view.round:
        title, when, size = view.turn and f"{view.turn}'s turn", f"Round {view.round}", 76
    else:
        title, when, size = (view.scene and view.scene.title) or "At the table", view.time, 56
    left = line.adjusted(0, 0, -caption_width(when, size, True) - 4 * GAP, 0)
    yield Caption(left, title, fitting(title, left.width(), 76), c.text, True)
    yield Caption(line, when, size, c.accent_text, True, RIGHT)
    line = QRectF(page.x(), line.bottom(), page.width() / 2, 42)
    pools = (pool for one in view.creatures if one.active for pool in one.pools if pool.per_turn)
    yield Caption(line, "  ·  ".join(f"{p.name} {p.left}/{p.total}" for p in pools), 32, c.muted)
    line = line.translated(line.width(), 0)
    yield Caption(line, "  ·  ".join(view.environments), 32, c.warning, align=RIGHT)
