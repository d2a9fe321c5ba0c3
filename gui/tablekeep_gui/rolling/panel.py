"""A rolling dock's content: its forms above the latest roll, refreshed only while in sight."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from tablekeep_gui.rolling.form import Form
from tablekeep_gui.rolling.result_card import ResultCard
from tablekeep_gui.store import Store
from tablekeep_gui.widgets.basics import column
from tablekeep_rules.host.host import Change


class Panel(QScrollArea):
    def __init__(self, store: Store, form: Form, *others: QWidget) -> None:
        super().__init__()
        self.store, self.form, self.seen = store, form, True
        self.result = ResultCard()
        body = QWidget()
        layout = column(form, *others, self.result, None, spacing=5)
        layout.setContentsMargins(0, 4, 0, 0)
        body.setLayout(layout)
        self.setWidget(body)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # The layout must first make room for the new result.
        self._reveal = QTimer(self, singleShot=True, interval=0)
        self._reveal.timeout.connect(self.reveal_outcome)
        for one in body.findChildren(Form):
            one.rolled.connect(self._reveal.start)
        store.changed.connect(self.on_change)
        store.current_changed.connect(self.refresh)
        store.picks_changed.connect(self.refresh)

    def set_seen(self, seen: bool) -> None:
        self.seen = seen
        self.refresh()

    def on_change(self, change: Change) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self.seen:
            self.form.refresh()
            self.result.show_roll(self.store.host.last)

    def reveal_outcome(self) -> None:
        self.ensureWidgetVisible(self.result, 0, 0)
