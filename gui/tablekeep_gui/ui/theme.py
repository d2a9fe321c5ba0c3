"""Light and dark colours, the text size, and the style sheet made from them."""

from dataclasses import asdict, dataclass
from string import Template
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from tablekeep_gui.ui import fonts
from tablekeep_resources import ROOT

Scheme = Literal["system", "light", "dark"]
BASE_PIXELS = 13


@dataclass(frozen=True)
class Colours:
    window: str
    card: str
    well: str
    line: str
    edge: str
    outline: str
    text: str
    muted: str
    accent: str
    on_accent: str
    accent_soft: str
    accent_text: str
    warning: str
    warning_soft: str
    good: str
    bad: str
    bad_soft: str
    red: str
    blue: str
    violet: str
    green: str
    amber: str
    grey: str

    def pool(self, name: str) -> QColor:
        """For a `PoolRule.colour`."""
        known = ("red", "blue", "violet", "green", "amber")
        return QColor(getattr(self, name) if name in known else self.grey)


LIGHT = Colours(
    window="#eeedf2",
    card="#ffffff",
    well="#f6f5f9",
    line="#dfdde7",
    edge="#c8c5d4",
    outline="#8a8797",
    text="#211f2a",
    muted="#605d6e",
    accent="#5a48c5",
    on_accent="#ffffff",
    accent_soft="#e7e3fb",
    accent_text="#4b39b3",
    warning="#7d4700",
    warning_soft="#fce8cc",
    good="#17703c",
    bad="#b02a24",
    bad_soft="#fde4e2",
    red="#c4403a",
    blue="#2a78bd",
    violet="#5a48c5",
    green="#2a8a55",
    amber="#b87209",
    grey="#6b6879",
)
DARK = Colours(
    window="#17161c",
    card="#232129",
    well="#2c2a34",
    line="#3b3846",
    edge="#565366",
    outline="#858296",
    text="#eceaf3",
    muted="#b0adbf",
    accent="#a99cf7",
    on_accent="#17161c",
    accent_soft="#383160",
    accent_text="#c9c0ff",
    warning="#f6c67c",
    warning_soft="#4a3512",
    good="#74d69b",
    bad="#ff9d96",
    bad_soft="#4d2220",
    red="#ee7068",
    blue="#63aeee",
    violet="#a99cf7",
    green="#5cc68a",
    amber="#e6a63e",
    grey="#a3a0b3",
)

_colours = LIGHT
_scale = 1.0


def colours() -> Colours:
    """Ask at painting time, so that a change of theme needs only a repaint."""
    return _colours


def px(pixels: float) -> int:
    """A length as designed at 100%, at the user's text size."""
    return round(pixels * _scale)


def font(size: float = BASE_PIXELS, bold: bool = False) -> QFont:
    made = QFont(fonts.family())
    made.setPixelSize(px(size))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return made


def _palette(c: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(c.card), QColor(c.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), c.text),
        ((role.Base, role.Button, role.ToolTipBase), c.card),
        ((role.AlternateBase,), c.well),
        ((role.PlaceholderText,), c.muted),
        ((role.Highlight, role.Link, role.Accent), c.accent),
        ((role.HighlightedText,), c.on_accent),
    ):
        for one in roles:
            palette.setColor(one, QColor(colour))
    for one in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, one, QColor(c.outline))
    return palette


def apply(app: QApplication, scheme: Scheme = "system", scale: float = 1.0) -> None:
    global _colours, _scale
    system_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _colours = DARK if scheme == "dark" or (scheme == "system" and system_dark) else LIGHT
    _scale = scale
    sizes = {f"px{n}": f"{px(n)}px" for n in range(1, 33)}
    sizes |= {f"in{n}": f"{px(n) - 1}px" for n in range(1, 11)}
    style = Template((ROOT / "style.qss").read_text(encoding="utf-8"))
    icons = (ROOT / "icons").as_posix()
    sheet = style.substitute(asdict(_colours), icons=icons, family=fonts.family(), **sizes)
    if sheet != app.styleSheet():
        app.setStyle("Fusion")
        app.setPalette(_palette(_colours))
        app.setFont(font())
        app.setStyleSheet(sheet)
