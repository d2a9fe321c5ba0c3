"""Ordinary controls, made safe: text stays text, and the wheel never changes a value."""

from collections.abc import Callable, Iterable
from functools import partial
from html import escape
from typing import TypeVar, cast

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

Item = QWidget | QLayout | None
Margins = int | tuple[int, int, int, int]
Growth = Item | dict[Item, int]
"""The item that takes the room that is left, or the share of each that does."""
Box = TypeVar("Box", bound=QBoxLayout)
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
STRETCH = None
"""Stands for empty space in `row` and `column`."""


def application() -> QApplication:
    return cast(QApplication, QApplication.instance())


def tip(*lines: str) -> str:
    """A tooltip that shows its lines as they are, whatever they look like."""
    text = "<br>".join(escape(line).replace("\n", "<br>") for line in lines if line)
    return f"<qt>{text}</qt>" if text else ""


def literal(text: str) -> str:
    """For a button, tab or menu entry, where & would mark a shortcut."""
    return text.replace("&", "&&")


def unmarked(text: str) -> str:
    """A menu entry's words, without the & that marks its key."""
    return "&".join(part.replace("&", "") for part in text.split("&&"))


def set_title(window: QWidget, title: str) -> None:
    """Qt would take a lone [*] for its own "modified" mark."""
    window.setWindowTitle(title.replace("[*]", "[*][*]"))


def set_look(widget: QWidget, look: str) -> None:
    """Picks one of the looks in style.qss."""
    if (widget.property("look") or "") != look:
        widget.setProperty("look", look)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)


def set_rule(widget: QWidget, rule: str) -> None:
    """F1 on the widget, or on anything inside it, opens that rule."""
    widget.setProperty("rule", rule)


def label(text: str = "", look: str = "", wrap: bool = False, name: str = "") -> QLabel:
    """`name` is for a screen reader, in place of the text."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setAccessibleName(name)
    set_look(made, look)
    return made


def button(
    text: str,
    run: Callable[[], object] | None = None,
    look: str = "",
    *,
    name: str = "",
    hint: str = "",
    small: bool = False,
) -> QPushButton:
    """`name` is for a screen reader, where the text is only a sign. `hint` is the tooltip."""
    made = QPushButton(literal(text))
    made.setAccessibleName(name or text)
    made.setToolTip(tip(hint))
    made.setAutoDefault(False)
    if small:
        made.setProperty("small", True)
    set_look(made, look)
    if run:
        made.clicked.connect(lambda: run())
    return made


small_button = partial(button, small=True)


def offer(control: QPushButton, text: str, why_not: str = "", hint: str = "") -> None:
    """Gives a button its present words, and disables it while there is a reason to."""
    control.setText(literal(text))
    control.setAccessibleName(text)
    allow(control, why_not, hint)


def note(look: str = "muted", text: str = "") -> QLabel:
    """Wrapped text that never widens its dock, however long a name is."""
    made = label(text, look, wrap=True)
    policy = made.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    made.setSizePolicy(policy)
    made.setMargin(3 if look == "warning" else 0)
    return made


def say(where: QLabel, text: str, look: str | None = None) -> None:
    """An empty label takes no room."""
    where.setText(text)
    where.setVisible(bool(text))
    if look is not None:
        set_look(where, look)


def toggle(text: str, meaning: str, name: str = "") -> QPushButton:
    made = button(text, name=name, hint=meaning)
    made.setCheckable(True)
    return made


def allow(widget: QWidget, why_not: str, otherwise: str = "") -> None:
    """Disables the widget while there is a reason to, and gives that reason as its tooltip."""
    widget.setEnabled(not why_not)
    widget.setToolTip(tip(why_not or otherwise))


def announce(source: QWidget, text: str) -> None:
    """Has a screen reader say it."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # slow to import

    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def card(layout: QLayout, look: str = "card", margin: int = 10) -> QFrame:
    frame = QFrame()
    set_look(frame, look)
    layout.setContentsMargins(margin, margin, margin, margin)
    frame.setLayout(layout)
    return frame


def holding(layout: QLayout) -> QWidget:
    """So that several controls can be shown and hidden as one."""
    made = QWidget()
    made.setLayout(layout)
    return made


def tab_stops(widget: QWidget) -> list[QWidget]:
    """Itself and what is inside it, as far as they take the focus by Tab."""
    inside = (widget, *widget.findChildren(QWidget))
    return [
        one for one in inside if one.focusPolicy() & Qt.FocusPolicy.TabFocus and one.isEnabled()
    ]


def fill_box(box: Box, items: Iterable[Item], spacing: int, margins: Margins, grow: Growth) -> Box:
    box.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    box.setSpacing(spacing)
    for item in items:
        share = grow.get(item, 0) if isinstance(grow, dict) else int(item is grow)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QWidget):
            box.addWidget(item, share)
        else:
            box.addLayout(item, share)
    return box


def row(*items: Item, spacing: int = 6, margins: Margins = 0, grow: Growth = None) -> QHBoxLayout:
    return fill_box(QHBoxLayout(), items, spacing, margins, grow)


def column(*items: Item, spacing: int = 6, margins: Margins = 0, grow: Item = None) -> QVBoxLayout:
    return fill_box(QVBoxLayout(), items, spacing, margins, grow)


def timer(
    parent: QObject, milliseconds: int, run: Callable[[], object], once: bool = True
) -> QTimer:
    made = QTimer(parent, singleShot=once, interval=milliseconds)
    made.timeout.connect(run)
    return made


def wrap_to_width(
    widget: QWidget, vertical: QSizePolicy.Policy = QSizePolicy.Policy.Preferred
) -> None:
    """It takes whatever width it is given, and `heightForWidth` says how tall it then is."""
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, vertical)
    policy.setHeightForWidth(True)
    widget.setSizePolicy(policy)


class ComboBox(QComboBox):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(20)

    def showPopup(self) -> None:
        """As wide as its longest entry, however narrow the box."""
        view = self.view()
        view.setMinimumWidth(min(view.sizeHintForColumn(0) + 30, self.window().width() // 2))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
