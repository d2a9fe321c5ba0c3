"""A forecast as it sharpens, with the buttons that stop it and show one of its fights."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QDialog, QProgressBar, QSizePolicy, QWidget

from tablekeep_gui.shell.forecast.fates import FatesView
from tablekeep_gui.shell.forecast.fight_log import FightLog
from tablekeep_gui.shell.forecast.forecaster import Forecaster
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import (
    STRETCH,
    allow,
    button,
    column,
    holding,
    label,
    note,
    offer,
    row,
    say,
    set_rule,
    timer,
    tip,
)
from tablekeep_gui.ui.fields.choices import Choice
from tablekeep_gui.ui.histogram import Histogram
from tablekeep_gui.ui.scrolling import ScrollArea
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.forecast.runs import FIRST_ESTIMATE
from tablekeep_rules.host.forecast.workers import Played
from tablekeep_rules.table.forecast.matchup import Matchup
from tablekeep_rules.table.forecast.tally import Tally, by_kind

_SETTLING = 250
"""Milliseconds for which changes must pause before it starts again."""
_TACTICS = {False: "Enemies spread attacks", True: "Enemies hit the weakest"}


class ForecastPanel(QWidget):
    def __init__(
        self, window: Window, dialog: QDialog, matchup: Callable[[], Matchup], *more: QWidget
    ) -> None:
        """`matchup` may raise, and its reason is then shown. `more` stand beside the tactics."""
        super().__init__()
        self._source, self._window, self._dialog = matchup, window, dialog
        self._matchup: Matchup | None = None
        self._shown: Tally | None = None
        self._shown_fights = 0
        self.forecaster = Forecaster(self)
        self.tactics = Choice("How enemies choose their targets", _TACTICS)
        self.message = note()
        self._make_results()
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName("Fights played")
        self.progress.setFixedHeight(theme.px(6))
        self.status = note()
        self.stop = button("Stop", self._stop_or_go_on, small=True)
        self.show_one = button("Show me one", self.forecaster.show_one, small=True)
        body = ScrollArea(column(self.message, self.results, STRETCH))
        foot = row(self.status, self.stop, self.show_one, grow=self.status)
        self.setLayout(
            column(
                row(self.tactics, *more, grow=self.tactics), body, self.progress, foot, grow=body
            )
        )
        set_rule(self, "T5")
        self._settling = timer(self, _SETTLING, self._start)
        self.tactics.currentIndexChanged.connect(self.start_again)
        self.forecaster.changed.connect(self._show)
        self.forecaster.logged.connect(self._open_log)
        window.store.changed.connect(self.reconsider)
        window.closing.connect(self._close)
        dialog.finished.connect(self._leave)
        self._settling.start()
        self._show()

    def _make_results(self) -> None:
        self.word, self.chance, self.length = label(look="large"), note("bold"), note()
        self.chart = Histogram("How many rounds it lasts")
        self.chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.chart.setFixedHeight(theme.px(48))
        self.fates, self.left_out = FatesView(), note()
        parts = self.word, self.chance, self.length, self.chart, self.fates, self.left_out
        self.results = holding(column(*parts, spacing=3))
        self.word.setToolTip(tip("By the chance to win, and how often a PC falls. See rule T5."))

    def with_tactics(self, matchup: Matchup) -> Matchup:
        return replace(matchup, focus=self.tactics.value())

    def reconsider(self) -> None:
        """It starts again if the fight is another by then."""
        self._settling.start(_SETTLING)

    def start_again(self) -> None:
        """The GM has changed the fight, so what is shown goes at once."""
        self.forecaster.give_up("")
        self.reconsider()

    def _start(self) -> None:
        try:
            matchup = self.with_tactics(self._source())
        except TablekeepError as error:
            self._matchup = None
            self.forecaster.give_up(str(error))
            return
        if matchup != self._matchup or not self.forecaster.run:
            self._matchup = matchup
            self.forecaster.start(matchup)

    def _stop_or_go_on(self) -> None:
        if self.forecaster.is_busy:
            self.forecaster.stop()
        elif self.forecaster.run:
            self.forecaster.go_on()
        else:
            self._start()

    def _close(self) -> None:
        self._settling.stop()
        self.forecaster.close()

    def _leave(self) -> None:
        self._window.store.changed.disconnect(self.reconsider)
        self._settling.stop()
        self.forecaster.close(wait=False)

    def _open_log(self, played: Played) -> None:
        for old in self._dialog.findChildren(FightLog):
            old.discard()
        FightLog(self._window, self._dialog, played).come_forward()

    def _show(self) -> None:
        forecaster = self.forecaster
        run, busy = forecaster.run, forecaster.is_busy
        tally = run.tally if run and run.played >= min(FIRST_ESTIMATE, run.fights) else None
        waiting = "Stopped." if run and not busy else "Playing the first fights…"
        say(self.message, "" if tally else forecaster.trouble or waiting)
        self.results.setVisible(bool(tally))
        if tally and (tally is not self._shown or tally.fights != self._shown_fights):
            self._shown, self._shown_fights = tally, tally.fights
            self._show_tally(tally)
        self.progress.setRange(0, run.fights if run else 1)
        self.progress.setValue(run.played if run else 0)
        self.status.setText(run.progress_text if run else "")
        if busy:
            offer(self.stop, "Stop")
        else:
            is_over = run.is_done if run else not (self._matchup and forecaster.trouble)
            offer(self.stop, "Go on", "There is nothing left to play." * is_over)
        why_not = "" if tally else "There is no forecast yet."
        if forecaster.is_replaying:
            why_not = "It is being played."
        allow(self.show_one, why_not, "Opens the log of a typical fight.")

    def _show_tally(self, tally: Tally) -> None:
        self.word.setText(tally.word)
        self.chance.setText(tally.chance_text)
        self.length.setText(tally.length_text)
        self.chart.set_spread(tally.spread, needed=0)
        self.fates.show_fates(by_kind(tally.fates))
        self.left_out.setText("\n".join(tally.line_up.left_out(tally.used)))
