"""A sheet's portrait as a picture."""

from functools import lru_cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap


@lru_cache(maxsize=64)
def decoded(portrait: str) -> QImage:
    """Null if there is no picture, or it cannot be read."""
    data = QByteArray.fromBase64(portrait.encode("ascii", "ignore"))
    return QImage.fromData(data) if portrait else QImage()


@lru_cache(maxsize=64)
def thumbnail(portrait: str, side: int, density: float) -> QPixmap:
    """A rounded square; null if there is no picture, or it cannot be read."""
    image = decoded(portrait)
    if image.isNull():
        return QPixmap()
    dots = round(side * density)
    fill = Qt.AspectRatioMode.KeepAspectRatioByExpanding
    image = image.scaled(dots, dots, fill, Qt.TransformationMode.SmoothTransformation)
    square = QPixmap(dots, dots)
    square.fill(Qt.GlobalColor.transparent)
    with QPainter(square) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(
            image.copy((image.width() - dots) // 2, (image.height() - dots) // 4, dots, dots)
        )
        painter.drawRoundedRect(QRectF(square.rect()), dots / 7, dots / 7)
    square.setDevicePixelRatio(density)
    return square
