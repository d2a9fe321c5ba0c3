"""Light and dark colours, the text size, and the style sheet made from them."""

import gc
from string import Template
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from tablekeep_gui.ui import fonts
from tablekeep_resources import ROOT

Scheme = Literal["system", "light", "dark"]
BASE_PIXELS = 13


class Colours:
    def __init__(self, is_dark: bool) -> None:
        def pick(light: str, dark: str) -> str:
            return dark if is_dark else light

        self.window = pick("#eeedf2", "#17161c")
        self.card = pick("#ffffff", "#232129")
        self.well = pick("#f6f5f9", "#2c2a34")
        self.line = pick("#dfdde7", "#3b3846")
        self.edge = pick("#c8c5d4", "#565366")
        self.outline = pick("#8a8797", "#858296")
        self.text = pick("#211f2a", "#eceaf3")
        self.muted = pick("#605d6e", "#b0adbf")
        self.accent = pick("#5a48c5", "#a99cf7")
        self.on_accent = pick("#ffffff", "#17161c")
        self.accent_soft = pick("#e7e3fb", "#383160")
        self.accent_text = pick("#4b39b3", "#c9c0ff")
        self.warning = pick("#7d4700", "#f6c67c")
        self.warning_soft = pick("#fce8cc", "#4a3512")
        self.good = pick("#17703c", "#74d69b")
        self.bad = pick("#b02a24", "#ff9d96")
        self.bad_soft = pick("#fde4e2", "#4d2220")
        self.red = pick("#c4403a", "#ee7068")
        self.blue = pick("#2a78bd", "#63aeee")
        self.violet = pick("#5a48c5", "#a99cf7")
        self.green = pick("#2a8a55", "#5cc68a")
        self.amber = pick("#b87209", "#e6a63e")
        self.grey = pick("#6b6879", "#a3a0b3")

    def pool(self, name: str) -> QColor:
        """For a `PoolRule.colour`."""
        known = ("red", "blue", "violet", "green", "amber")
        return QColor(getattr(self, name) if name in known else self.grey)


LIGHT, DARK = Colours(is_dark=False), Colours(is_dark=True)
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
    sheet = style.substitute(vars(_colours), icons=icons, family=fonts.family(), **sizes)
    if sheet != app.styleSheet():
        if app.styleSheet():
            gc.collect()  # Qt restyles from a list of widgets, and crashes if one goes meanwhile
        app.setStyle("Fusion")
        app.setPalette(_palette(_colours))
        app.setFont(font())
        app.setStyleSheet(sheet)
