"""The bundled typeface, so that window and paper measure the same on every system."""

from functools import cache

from PySide6.QtGui import QFontDatabase

from tablekeep_resources import ROOT


@cache
def family() -> str:
    """Loads the font files on first use, which needs a QGuiApplication."""
    for path in sorted((ROOT / "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(path))
    return "Inter"
