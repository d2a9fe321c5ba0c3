"""A line of controls that folds, so that large text never widens what holds it."""

from PySide6.QtCore import QEvent, QRect, QSize, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tablekeep_gui.ui.controls import Item, fill_box, wrap_to_width
from tablekeep_gui.ui.theme import px


class Flow(QWidget):
    """Those after `STRETCH` keep to the right. Call `reflow` after changing any of them."""

    def __init__(self, *items: QWidget | None, spacing: int = 3) -> None:
        super().__init__()
        self._items = [item for item in items if item]
        self._on_the_left = items.index(None) if None in items else len(items)
        self._spacing = spacing
        self._sizes: dict[int, QSize] = {}
        for item in self._items:
            item.setParent(self)
        wrap_to_width(self)

    def reflow(self) -> None:
        shown = ((at, item) for at, item in enumerate(self._items) if item.isVisibleTo(self))
        sizes = {at: item.sizeHint() for at, item in shown}
        if sizes != self._sizes:
            self._sizes = sizes
            self._place()
            self.updateGeometry()

    def _rects(self, width: int) -> dict[int, QRect]:
        lines: list[dict[int, QRect]] = [{}]
        x = y = 0
        for at, size in self._sizes.items():
            if x and x + size.width() > width:
                x = 0
                lines.append({})
            lines[-1][at] = QRect(x, 0, min(size.width(), width), size.height())
            x += size.width() + self._spacing
        for line in filter(None, lines):
            height = max(rect.height() for rect in line.values())
            spare = width - 1 - max(rect.right() for rect in line.values())
            for at, rect in line.items():
                rect.translate(spare * (at >= self._on_the_left), y + (height - rect.height()) // 2)
            y += height + px(2)
        return {at: rect for line in lines for at, rect in line.items()}

    def _place(self) -> None:
        for at, rect in self._rects(self.width()).items():
            self._items[at].setGeometry(rect)

    def heightForWidth(self, width: int) -> int:
        return max((rect.bottom() + 1 for rect in self._rects(width).values()), default=0)

    def folds(self, width: int) -> bool:
        widths = [size.width() for size in self._sizes.values()]
        return sum(widths) + self._spacing * (len(widths) - 1) > width

    def sizeHint(self) -> QSize:
        return QSize(self.width(), self.heightForWidth(self.width()))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            QTimer.singleShot(0, self, self.reflow)  # its controls may not have their style yet
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()


class FoldingRow(QHBoxLayout):
    """A row that its panel turns into a column when large text leaves too little width."""

    def __init__(self, *items: Item, spacing: int = 6, grow: Item = None) -> None:
        super().__init__()
        fill_box(self, items, spacing, 0, grow)

    def fold(self, folded: bool) -> None:
        self.setDirection(self.Direction.TopToBottom if folded else self.Direction.LeftToRight)
