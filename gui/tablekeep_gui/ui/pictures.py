"""Keeping a picture of what is painted far more often than it changes."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter, QPixmap

from tablekeep_gui.ui.theme import px


class Pictures:
    """Those painted last are kept, up to so many million pixels."""

    def __init__(self, millions: float) -> None:
        self._room = millions * 10**6
        self._kept: dict[tuple[int, int, Hashable], QPixmap] = {}

    def paint(
        self, painter: QPainter, at: QRect, paper: str, key: Hashable, draw: Callable[..., None]
    ) -> None:
        """`draw` takes a painter whose origin is the corner. `key` is all that it depends on."""
        density = painter.device().devicePixelRatioF()
        whole = at.width(), at.height(), (density, paper, px(100), key)
        if (picture := self._kept.pop(whole, None)) is None:
            picture = QPixmap(at.size() * density)
            picture.setDevicePixelRatio(density)
            picture.fill(QColor(paper))
            with QPainter(picture) as own:
                own.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw(own)
            self._room -= at.width() * at.height()
            while self._room < 0 and self._kept:
                del self._kept[oldest := next(iter(self._kept))]
                self._room += oldest[0] * oldest[1]
        self._kept[whole] = picture
        painter.drawPixmap(at.topLeft(), picture)
