"""What the delegates of lists share."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.painting import paint_box


def is_selected(option: QStyleOptionViewItem) -> bool:
    return QStyle.StateFlag.State_Selected in option.state


def has_focus(option: QStyleOptionViewItem) -> bool:
    """It is the current row of the list that has the keyboard."""
    return QStyle.StateFlag.State_HasFocus in option.state


def paint_selection(painter: QPainter, rect: QRectF, focused: bool) -> None:
    c = theme.colours()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    paint_box(painter, rect, c.accent_soft, c.accent if focused else c.accent_soft, radius=5)
    painter.restore()
