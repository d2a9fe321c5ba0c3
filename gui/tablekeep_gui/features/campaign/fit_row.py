"""Asking how many of one group make an encounter as hard as the GM wants."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.campaign.group_editor import GroupEditor
from tablekeep_gui.shell.forecast.forecaster import Forecaster
from tablekeep_gui.ui.controls import (
    ComboBox,
    allow,
    button,
    column,
    label,
    note,
    offer,
    row,
    set_rule,
)
from tablekeep_gui.ui.fields.choices import Choice
from tablekeep_gui.ui.theme import px
from tablekeep_rules.table.forecast.fitting import Fit
from tablekeep_rules.table.forecast.matchup import Matchup
from tablekeep_rules.table.forecast.tally import Difficulty

_HINT = "Fit suggests how many of a group make the fight that hard."


class FitRow(QWidget):
    def __init__(
        self, forecaster: Forecaster, with_count: Callable[[GroupEditor, int], Matchup]
    ) -> None:
        super().__init__()
        self._forecaster, self._with_count = forecaster, with_count
        self._groups: list[GroupEditor] = []
        self._asked: GroupEditor | None = None
        self._found: Fit | None = None
        self.group = ComboBox("Group to fit")
        self.wanted = Choice(
            "Wanted difficulty", {one: one.word for one in Difficulty}, Difficulty.HARD
        )
        self.fit = button("Fit", self._ask)
        self.answer, self.use = note(), button("Use", self._use, small=True)
        asking = row(
            self.group,
            label("for", "muted"),
            self.wanted,
            self.fit,
            grow={self.group: 3, self.wanted: 2},
        )
        self.setLayout(column(asking, row(self.answer, self.use, grow=self.answer), spacing=2))
        self.answer.setMinimumHeight(px(26))  # the button's, so that nothing moves as it comes
        set_rule(self, "T5")
        forecaster.changed.connect(self._show)
        forecaster.fitted.connect(self._take)
        self._show()

    def show_groups(self, groups: list[GroupEditor]) -> None:
        """Any suggestion is out of date by now."""
        chosen = self._groups[self.group.currentIndex()] if self._groups else None
        self._groups, self._asked, self._found = list(groups), None, None
        self._forecaster.search = None
        self.group.clear()
        self.group.addItems([one.title for one in groups])
        self.group.setCurrentIndex(groups.index(chosen) if chosen in groups else 0)
        self._show()

    def _ask(self) -> None:
        self._asked, self._found = self._groups[self.group.currentIndex()], None
        with_count = partial(self._with_count, self._asked)
        self._forecaster.fit(self.wanted.value(), self._asked.count.value(), with_count)

    def _take(self, found: Fit) -> None:
        self._found = found

    def _use(self) -> None:
        if self._asked and self._found:
            self._asked.count.setValue(self._found.copies)

    def _show(self) -> None:
        forecaster, asked = self._forecaster, self._asked
        if not forecaster.run:
            self._found = None
        allow(self.fit, "" if self._groups and forecaster.run else "There is no forecast yet.")
        text, found = _HINT, self._found
        if asked and forecaster.search:
            text = f"Trying {asked.name} ×{forecaster.search.copies}…"
        elif asked and found:
            text = found.text(asked.name)
            is_so = found.copies == asked.count.value()
            offer(self.use, f"Use {found.copies}", "That is its count already." * is_so)
        self.answer.setText(text)
        self.use.setVisible(bool(asked and found))
