"""The lines above the order, each shown only while it has something to say."""

from PySide6.QtWidgets import QPushButton, QWidget

from tablekeep_gui.features.sequence.turns import lapse_warning, lone_player
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import card, column, note, offer, row, say, set_rule, small_button
from tablekeep_gui.ui.flow import Flow
from tablekeep_gui.ui.link import Link
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import whom
from tablekeep_rules.table.due import needs_no_person
from tablekeep_rules.table.turns.fights import leftover_enemies, outside_order
from tablekeep_rules.table.turns.time import RollAndGoOn, StopPassingTime, span_text
from tablekeep_rules.wording import count


class Remark(QWidget):
    """A remark, and the button that answers it."""

    def __init__(self, button: QPushButton) -> None:
        super().__init__()
        self.remark, self.button = note(), button
        self.setLayout(row(self.remark, button, grow=self.remark))

    def say(self, text: str) -> None:
        self.remark.setText(text)
        self.setVisible(bool(text))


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
        offers = self.leftovers, self.outside, self.waiting
        self.parts = (self.environments, self.lapse, self._time, *offers)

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
