"""The log of one fight of a forecast."""

import time

from PySide6.QtWidgets import QWidget

from tablekeep_gui.shell.log_view import LineModel, LogView
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import STRETCH, button, column, label, note, row
from tablekeep_gui.ui.forms.dialog import Dialog
from tablekeep_rules.host.forecast.workers import Played
from tablekeep_rules.host.log import Line
from tablekeep_rules.wording import listed

_VERDICTS = {"won": "The party wins", "lost": "The party loses", "undecided": "Still undecided"}


class FightLog(Dialog):
    def __init__(self, window: Window, parent: QWidget, played: Played) -> None:
        super().__init__(parent, "A typical fight", "T5")
        (ending,), now, lines = played.endings, time.time(), LineModel()
        lines.reset_rows([Line(event, now) for event in played.log or () if event.kind != "due"])
        self.view = LogView(lines)
        self.view.following = False
        self.view.rule_chosen.connect(window.rule_requested)
        last = played.log[-1].round if played.log else 1
        self.verdict = label(f"{_VERDICTS[ending.verdict]} in round {last}", "title")
        fell = [name for name in played.line_up.standing_pcs if name in ending.fell]
        text = f"{listed(fell) or 'No player character'} fell. None of this happened at the table."
        foot = row(STRETCH, button("Close", self.discard))
        self.arrange_large(
            column(self.verdict, note(text=text), self.view, foot, grow=self.view), 620
        )

    def work(self) -> object:
        return ()
