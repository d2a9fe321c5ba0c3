"""Whether a window comes to rest, and whether all of its text then has room."""

from collections import Counter

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QCheckBox,
    QLabel,
    QPushButton,
    QStyle,
    QStyleOptionButton,
    QWidget,
)

from tablekeep_gui.features.rolling.parts import Hint
from tablekeep_gui.features.rolling.result_card import ResultCard

_Type = QEvent.Type
_STIRRING = {_Type.LayoutRequest, _Type.Resize, _Type.Move, _Type.Show, _Type.Hide, _Type.Paint}
_UNWATCHED_PASSES, _MOST_PASSES, _QUIET_PASSES = 4, 40, 3
_MOST_EVENTS = 5000
_WORDED = (QAbstractButton, QLabel, ResultCard)
_NO_BAR = Qt.ScrollBarPolicy.ScrollBarAlwaysOff


def describe(widget):
    words = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    owners, one = [], widget
    while one is not None:
        owners += [type(one).__name__] * type(one).__module__.startswith("tablekeep")
        one = one.parentWidget()
    return f"{' › '.join(reversed(owners))}: “{(words or widget.accessibleName())[:50]}”"


class _Watcher(QObject):
    def __init__(self):
        super().__init__()
        self.stirred = []

    def eventFilter(self, watched, event):
        if len(self.stirred) >= _MOST_EVENTS:
            return event.type() in (_Type.MetaCall, _Type.LayoutRequest)  # starves the loop
        if event.type() in _STIRRING and isinstance(watched, QWidget):
            self.stirred.append(describe(watched))
        return False


def settle():
    """Runs the event loop until it is idle, and fails if it never is.

    A pass handles only what was posted before it began, so a layout that feeds itself ends each
    pass with more to do. Some double that each time, so events are limited as well as passes.
    """
    app, watcher, counts = QApplication.instance(), _Watcher(), []
    for _ in range(_UNWATCHED_PASSES):
        app.processEvents()
        app.sendPostedEvents(None, _Type.DeferredDelete)
    app.installEventFilter(watcher)
    try:
        while len(counts) < _MOST_PASSES:
            app.processEvents()
            counts.append(len(watcher.stirred))
            if counts[-1] >= _MOST_EVENTS:
                break
            if counts[-_QUIET_PASSES - 1 :].count(counts[-1]) > _QUIET_PASSES:
                return
    finally:
        app.removeEventFilter(watcher)
    raise AssertionError(f"The layout never settles: {Counter(watcher.stirred).most_common(3)}")


def _button_lack(button):
    """Measured afresh, as a button's size hint may be stale."""
    option, elements = QStyleOptionButton(), QStyle.SubElement
    button.initStyleOption(option)
    is_box = isinstance(button, QCheckBox)
    part = elements.SE_CheckBoxContents if is_box else elements.SE_PushButtonContents
    room = button.style().subElementRect(part, option, button)
    text = button.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, button.text())
    return text.width() - room.width(), text.height() - room.height()


def _label_lack(label):
    metrics, room = label.fontMetrics(), label.contentsRect().width() - 2 * label.margin()
    if isinstance(label, Hint):  # elides, and keeps the rest in its tooltip
        return 0, metrics.height() - label.height()
    if not label.wordWrap():
        needed = QLabel.sizeHint(label)
        return needed.width() - label.width(), metrics.height() - label.height()
    wrapped = metrics.boundingRect(0, 0, room, 0, Qt.TextFlag.TextWordWrap, label.text())
    tall = wrapped.height() + 2 * label.margin()
    return wrapped.width() - room, tall - label.contentsRect().height()


def _lack(widget):
    """By how much it is too narrow and too short; None if it shows no text of its own."""
    if isinstance(widget, QPushButton | QCheckBox):
        return _button_lack(widget) if widget.text() else None
    if isinstance(widget, QLabel):
        return _label_lack(widget) if widget.text() else None
    if widget.hasHeightForWidth():
        return 0, widget.heightForWidth(widget.width()) - widget.height()
    return None


def _overhang(widget):
    """How far it sticks out of what holds it, where no scrolling would bring it into sight."""
    rect, wide, tall = widget.rect(), 0, 0
    while not widget.isWindow():
        holder = widget.parentWidget()
        rect.translate(widget.pos())
        area = holder.parentWidget()
        scrolls = isinstance(area, QAbstractScrollArea) and area.viewport() is holder
        wide = max(wide, -rect.left(), rect.right() + 1 - holder.width())
        if scrolls and area.verticalScrollBarPolicy() != _NO_BAR:
            rect = QRect(QPoint(rect.left(), 0), rect.size().boundedTo(holder.size()))
        tall = max(tall, -rect.top(), rect.bottom() + 1 - holder.height())
        widget = holder
    return wide, tall


def _in_sight(window):
    """Those of the window and its dialogs. Qt parks a dock that is behind a tab off the edge."""
    behind = [dock for dock in window.docks.all.values() if not dock.seen]
    every = (one for kind in _WORDED for one in window.findChildren(kind) if one.isVisible())
    return [one for one in every if not any(dock.isAncestorOf(one) for dock in behind)]


def cut_text(window):
    """A line for each button, label and result card that does not show all that it says."""
    found = []
    for widget in _in_sight(window):
        if lack := _lack(widget):
            faults = ("too narrow", "too short", "cut at the side", "cut at the top or foot")
            found += (
                f"{describe(widget)} is {fault} by {pixels} px"
                for fault, pixels in zip(faults, (*lack, *_overhang(widget)), strict=True)
                if pixels > 0
            )
    return found
