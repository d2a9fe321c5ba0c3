"""Lasting notices above the sheet."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QSizePolicy, QWidget

from tablekeep_gui import theme
from tablekeep_gui.widgets.basics import STRETCH, announce, button, card, column, label, row

_MOST_SHOWN = 3
_LONG_DETAIL = 260


@dataclass(frozen=True)
class Notice:
    title: str
    detail: str = ""
    actions: Mapping[str, Callable[[], object]] = field(default_factory=dict, compare=False)
    dismissible: bool = True


class Board:
    """Notices come in groups, each of which one owner keeps up to date."""

    def __init__(self) -> None:
        self.layout = column()
        self._groups: dict[str, list[Notice]] = {}
        self._dismissed: set[Notice] = set()
        self.shown: dict[Notice, QFrame] = {}

    def post(self, group: str, *notices: Notice) -> None:
        """Replaces the group's notices. One that was dismissed stays away."""
        if list(notices) != self._groups.get(group, []):
            self._groups[group] = list(notices)
            self._show()

    def answer(self, group: str, notice: Notice) -> None:
        """As `post`, for the answer to something just done, which shows even a second time."""
        self._dismissed.discard(notice)
        self._groups[group] = [notice]
        self._show()

    def _dismiss(self, notice: Notice) -> None:
        self._dismissed.add(notice)
        self._show()

    def _show(self) -> None:
        every = (n for group in self._groups.values() for n in group if n not in self._dismissed)
        wanted = sorted(every, key=lambda notice: notice.dismissible)[:_MOST_SHOWN]
        for notice in [notice for notice in self.shown if notice not in wanted]:
            frame = self.shown.pop(notice)
            frame.hide()
            frame.deleteLater()
        for notice in wanted:
            if notice not in self.shown:
                self.shown[notice] = frame = self._frame(notice)
                self.layout.addWidget(frame)
                frame.show()
                announce(frame, notice.title)

    def _frame(self, notice: Notice) -> QFrame:
        actions = dict(notice.actions)
        if notice.dismissible:
            actions["Dismiss"] = lambda: self._dismiss(notice)
        lines = column(label(notice.title, "bold", wrap=True), spacing=4)
        if notice.detail:
            lines.addWidget(_detail(notice.detail))
        lines.addLayout(row(*(button(text, run) for text, run in actions.items()), STRETCH))
        frame = card(lines, "warning", 8)
        frame.setAccessibleName(notice.title)
        frame.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        return frame


def _detail(text: str) -> QWidget:
    if len(text) < _LONG_DETAIL:
        short = label(text, wrap=True)
        short.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        return short
    long = QPlainTextEdit(text, readOnly=True, tabChangesFocus=True)
    long.setAccessibleName("Details")
    long.setFixedHeight(theme.px(104))
    return long
