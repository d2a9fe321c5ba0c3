"""A rolling dock's content: its forms above the latest roll, refreshed only while in sight."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from tablekeep_gui import theme
from tablekeep_gui.rolling.form import Form
from tablekeep_gui.rolling.parts import FoldingRow
from tablekeep_gui.rolling.result_card import ResultCard
from tablekeep_gui.store import Store
from tablekeep_gui.widgets.basics import column
from tablekeep_rules.host.host import Change

_ROOMY = 295


class Panel(QScrollArea):
    def __init__(self, store: Store, form: Form, *others: QWidget) -> None:
        super().__init__()
        self.store, self.form, self.seen = store, form, True
        self._shown_for: int | None = None
        self.result = ResultCard()
        body = QWidget()
        layout = column(form, *others, self.result, None, spacing=5)
        layout.setContentsMargins(0, 4, 0, 0)
        body.setLayout(layout)
        self.setWidget(body)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # The layout takes several passes to make room for a new result.
        self._settling = QTimer(self, singleShot=True, interval=200)
        self.verticalScrollBar().rangeChanged.connect(self._follow_outcome)
        for one in body.findChildren(Form):
            one.rolled.connect(self._settling.start)
            one.rolled.connect(self._follow_outcome)
        store.changed.connect(self.on_change)
        store.current_changed.connect(self._follow_sheet)
        store.picks_changed.connect(self.refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fold()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._fold()

    def _fold(self) -> None:
        for line in self.findChildren(FoldingRow):
            line.fold(self.width() < theme.px(_ROOMY))

    def set_seen(self, seen: bool) -> None:
        self.seen = seen
        self.refresh()

    def on_change(self, change: Change) -> None:
        self.refresh()

    def _follow_sheet(self) -> None:
        if self._shown_for != self.store.current_id:
            self.refresh()

    def refresh(self) -> None:
        if self.seen:
            self._shown_for = self.store.current_id
            self.form.refresh()
            self.result.show_roll(self.store.host.last)

    def _follow_outcome(self) -> None:
        """Scrolls to the result, unless something else has taken the form's place above it."""
        if self._settling.isActive():
            self.verticalScrollBar().setValue(
                0 if self.form.isHidden() else max(self.result.y(), self.form.height())
            )
