"""Reading picture files: a campaign's, and portraits small enough to travel inside a sheet."""

from base64 import b64encode
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter
from PySide6.QtWidgets import QWidget

from tablekeep_gui.shell.file_dialogs import ask_file
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.disk import inside, read_file, stamp

SIDE, _LARGEST_SIDE = 256, 2560
_LARGEST_FILE = 50_000_000


def ask_picture(parent: QWidget, title: str = "Choose a portrait", start: str = "") -> Path | None:
    kinds = "Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp)"
    return ask_file(parent, title, start, kinds)


def read_picture(path: Path) -> QImage:
    source = QBuffer()
    source.setData(read_file(path, _LARGEST_FILE))
    reader = QImageReader(source)
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(True)
    # An SVG drawing can name any file on the disk, which Qt would then load.
    if bytes(reader.format().data()).startswith(b"svg") or not reader.canRead():
        why = "it is of no kind that Tablekeep knows" if source.size() else "it is empty"
        raise Refusal(f"That file cannot be read as a picture: {why}. Choose a JPEG or PNG.")
    size, depth = reader.size(), QImage(1, 1, reader.imageFormat()).depth()
    most = reader.allocationLimit() * 2**20 * 8 // max(depth, 32)
    if size.width() * size.height() > most:
        raise Refusal(
            f"That picture is too big: {size.width():,} × {size.height():,} pixels. "
            f"Shrink it to {most // 10**6} megapixels or less."
        )
    image = reader.read()
    if image.isNull():
        raise Refusal("That picture is damaged or cut short. Save or download it again.")
    return image


def campaign_picture(home: Path, name: str) -> QImage:
    """`name` is a path from `home`. One that leads out of it, even by a link, is refused."""
    path = inside(home, name)
    return _kept(path, stamp(path))


@lru_cache(maxsize=12)
def _kept(path: Path, _version: object) -> QImage:
    return _at_most(read_picture(path), _LARGEST_SIDE)


def _at_most(image: QImage, side: int) -> QImage:
    if max(image.width(), image.height()) <= side:
        return image
    keep = Qt.AspectRatioMode.KeepAspectRatio
    return image.scaled(side, side, keep, Qt.TransformationMode.SmoothTransformation)


def shrunk(path: Path) -> str:
    """A picture file as a small JPEG, in base64."""
    image = _at_most(read_picture(path), SIDE)
    # A JPEG has no transparency, and would turn it black.
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(Qt.GlobalColor.white)
    with QPainter(flat) as painter:
        painter.drawImage(0, 0, image)
    buffer = QBuffer()
    flat.save(buffer, "JPEG", 80)  # type: ignore[call-overload]
    return b64encode(buffer.data().data()).decode("ascii")
