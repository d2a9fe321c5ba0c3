"""One page at a time, painted by the same code as paper."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from tablekeep_gui.features.printing.pages import Page
from tablekeep_gui.ui import theme

_SURROUND = 10


class _Leaf(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.page: Page | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.page is None:
            return
        paper = self.page.paper
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            sheet = QRectF(self.rect()).adjusted(_SURROUND, _SURROUND, -_SURROUND, -_SURROUND)
            painter.setPen(QColor(theme.colours().outline))
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawRect(sheet)
            painter.translate(sheet.topLeft())
            painter.scale(sheet.width() / paper.width, sheet.width() / paper.width)
            self.page.paint(painter)


class Preview(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Page preview")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._leaf, self._zoomed = _Leaf(), False
        self.setWidget(self._leaf)

    @property
    def page(self) -> Page | None:
        return self._leaf.page

    def show_page(self, page: Page | None) -> None:
        self._leaf.page = page
        self._fit()
        self._leaf.update()

    def set_zoomed(self, zoomed: bool) -> None:
        """Zoomed, the page is as wide as the view; otherwise all of it shows."""
        self._zoomed = zoomed
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        if self.page is None:
            return
        paper, edge = self.page.paper, QSize(2 * _SURROUND, 2 * _SURROUND)
        room = self.maximumViewportSize() - edge
        scale = (room.width() - self.verticalScrollBar().sizeHint().width()) / paper.width
        if not self._zoomed:
            scale = min(scale, room.height() / paper.height)
        self._leaf.resize(QSize(int(paper.width * scale), int(paper.height * scale)) + edge)
