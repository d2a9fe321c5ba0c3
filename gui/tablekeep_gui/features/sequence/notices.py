"""The lines above the order, each shown only while it has something to say."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from tablekeep_gui.features.sequence.fight_commands import DECLINE, finish
from tablekeep_gui.features.sequence.turns import lapse_warning, lone_player
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import (
    card,
    column,
    note,
    offer,
    row,
    say,
    set_rule,
    small_button,
    tip,
)
from tablekeep_gui.ui.flow import Flow
from tablekeep_gui.ui.link import Link
from tablekeep_gui.ui.theme import px
from tablekeep_rules.table.core.prepared import Spoils
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, whom
from tablekeep_rules.table.due import needs_no_person
from tablekeep_rules.table.turns.fights import is_won, leftover_enemies, outside_order
from tablekeep_rules.table.turns.time import RollAndGoOn, StopPassingTime, span_text
from tablekeep_rules.table.turns.waves import BringWave, CallOffWave, to_come
from tablekeep_rules.wording import count, listed

_NARROW = 200
_FINISHING = "Clear the enemies, share out the loot and give the award"


class Remark(QWidget):
    """A remark, and the button that answers it. Another may wave it away."""

    def __init__(self, button: QPushButton, *others: QPushButton) -> None:
        super().__init__()
        self.remark, self.button, self._texts = note(), button, ("", "")
        self.setLayout(row(self.remark, button, *others, spacing=2, grow=self.remark))

    def say(self, text: str, short: str = "") -> None:
        """`short` is for large text, with which the words would push the order out of sight."""
        self._texts = text, short or text
        self._fit()
        self.setVisible(bool(text))

    def _fit(self) -> None:
        self.remark.setText(self._texts[self.width() < px(_NARROW)])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()


def _spoils_text(spoils: Spoils, points: str) -> str:
    loot = spoils.gear or spoils.purse or spoils.dropped_purse
    owed = ["Loot"] * bool(loot) + [f"{spoils.xp} {points}"] * bool(spoils.xp)
    return f"{listed(owed)} to share out" if owed else "The fight is over"


class Notices:
    def __init__(self, window: Window) -> None:
        self._window, perform = window, window.store.perform
        self.environments, self.lapse = Link(), note("warning")
        self.environments.clicked.connect(
            lambda: window.commands.run("Set an Environment…", near=self.environments)
        )
        self.time_left = note("warning")
        self.go_on: QPushButton = small_button("Go on", lambda: perform(RollAndGoOn(), self.go_on))
        self.stop = small_button("Stop here", lambda: perform(StopPassingTime()))
        self._time_buttons = Flow(self.go_on, self.stop)
        self._time = card(column(self.time_left, self._time_buttons, spacing=2), "warning", 5)
        self.leftovers = Remark(window.commands.button("Remove", "Remove the last fight's enemies"))
        self.outside = Remark(window.commands.button("Add all", "Add every open sheet"))
        self.waiting = Remark(window.commands.button("Act", "Stop waiting and act"))
        for notice, rule in ((self.environments, "V3"), (self.lapse, "S6"), (self._time, "S4")):
            set_rule(notice, rule)
        self._make_fight_remarks()
        offers = self.wave, self.won, self.spoils, self.leftovers, self.outside, self.waiting
        self.parts = (self.environments, self.lapse, self._time, *offers)

    def _make_fight_remarks(self) -> None:
        window, store = self._window, self._window.store

        def for_next_wave(make: Callable[[int], Action]) -> Callable[[], object]:
            return lambda: store.perform(make(min(to_come(store.table), default=0)), self.wave)

        def cross(run: Callable[[], object], name: str) -> QPushButton:
            return small_button("×", run, "quiet", name=name, hint=name)

        bring = "Bring the next wave now"
        now = small_button("Now", for_next_wave(BringWave), name=bring, hint=bring)
        self.call_off = cross(for_next_wave(CallOffWave), "Call off the next wave")
        self.wave = Remark(now, self.call_off)
        self.won = Remark(small_button("Finish…", lambda: finish(window), hint=_FINISHING))
        self.decline = cross(lambda: window.commands.run(DECLINE), DECLINE)
        share = small_button("Finish…", lambda: finish(window, ends=False))
        self.spoils = Remark(share, self.decline)
        for remark in (self.wave, self.won, self.spoils):
            set_rule(remark, "T4")

    def _show_fight(self, table: Table) -> None:
        for_gm = not self._window.for_player
        waves = (
            [f"Wave in round {at}: {who}" for at, who in to_come(table).items()] if for_gm else []
        )
        later = f", then {len(waves) - 1} more" if waves[1:] else ""
        self.wave.say(f"{waves[0][:120]}{later}" if waves else "", "A wave")
        self.wave.remark.setToolTip(tip(*waves))
        won = for_gm and is_won(table)
        self.won.say("No enemy stands" if won else "")
        spoils = table.spoils if for_gm and not won else None
        text = _spoils_text(spoils, table.ruleset.words.points) if spoils and table.ruleset else ""
        self.spoils.say(f"Earlier fight: {text}" if text and table.round else text, "Loot")
        if text:
            offer(self.spoils.button, "Share…" if table.round else "Finish…", hint=_FINISHING)
        self.spoils.remark.setToolTip(tip(*spoils.names) if spoils else "")

    def show_table(self) -> None:
        table = self._window.store.table
        in_strip = self._window.for_player
        names = "" if in_strip else ", ".join(f"{e.name} {e.amount}" for e in table.surroundings)
        self.environments.say(f"Environment: {names}", "Click to change one.")
        self.environments.setVisible(bool(names))
        say(self.lapse, lapse_warning(table))
        if table.rounds_to_pass:
            self._show_time(table)
        self._time.setVisible(bool(table.rounds_to_pass))
        self._show_fight(table)
        foes = len(leftover_enemies(table))
        enemies = "1 enemy" if foes == 1 else f"{foes} enemies"
        self.leftovers.say(f"{enemies} from the last fight" if foes else "")
        settled = table.round or self._window.for_player or lone_player(self._window)
        outside = 0 if settled else len(outside_order(table))
        self.outside.say(f"{count(outside, 'sheet')} not in the order" if outside else "")
        self.waiting.say(f"{whom(table, table.waiting)} waiting" if table.waiting else "")

    def _show_time(self, table: Table) -> None:
        left = span_text(table, table.rounds_to_pass)
        cause = "".join(f" for {table[due.who].name}'s {due.kind}," for due in table.due[:1])
        self.time_left.setText(f"Time has stopped{cause} with {left} to go.")
        to_roll = any(needs_no_person(table, due) for due in table.due)
        hint = "Whatever else falls due on the way is rolled."
        offer(self.go_on, "Roll and go on" if to_roll else "Go on", hint=hint)
        self._time_buttons.reflow()
