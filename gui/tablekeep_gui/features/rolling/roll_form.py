"""One creature's roll, from the nodes clicked on its sheet (R1-R7)."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from tablekeep_gui.features.rolling.form import Reader, RollingForm, by_the_app
from tablekeep_gui.features.rolling.odds import Chance, ResultsChart, bearing
from tablekeep_gui.features.rolling.parts import ELSEWHERE, Readout, creature_entries, key
from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.menu_builder import below, context_menu
from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui.controls import allow, label, row, set_rule, small_button, tip
from tablekeep_gui.ui.fields.dice_entry import DiceEntry
from tablekeep_gui.ui.fields.dice_pool import PoolEdit
from tablekeep_gui.ui.fields.numbers import NarrowNumberEdit
from tablekeep_gui.ui.fields.situation import SituationButton
from tablekeep_gui.ui.flow import FoldingRow
from tablekeep_rules.dice.odds import distribution
from tablekeep_rules.dice.roll import level_name
from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.model import Mechanic, Ruleset
from tablekeep_rules.sheet.glossary import meaning
from tablekeep_rules.sheet.situation import BOONS, PLAIN, Situation
from tablekeep_rules.table.rolls.checks import Check
from tablekeep_rules.table.rolls.rolling import Side

HEIGHT = 262
"""Of both pages of the Roll dock, so that their main buttons coincide."""

_LEVELS = (-2, -1, 1, 2)


class RollForm(RollingForm):
    opponent_chosen = Signal(object)
    """A creature's id, or None for somebody not at the table."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, "R2", HEIGHT)
        self._who: int | None = None
        self._set_aside: dict[int | None, tuple[str, Situation]] = {}
        """The DC and situation of each sheet that is not in front."""
        self.pool = PoolEdit("Pool", "Click the sheet, or type a name", takes_dice=True)
        self.plain = small_button("Dice…", hint="Plain dice, such as d100 or 2d6+1.")
        self.clear = small_button("Clear", self._clear)
        self.dc_word, self.dc = label("DC"), NarrowNumberEdit("DC")
        self.opponent = small_button("Opponent…", self._list_opponents)
        self.levels = {level: self._level_button(level) for level in _LEVELS}
        self.ticks = SituationButton(without=("free", "item"))
        self.chance, self.histogram = Chance(), ResultsChart()
        self.dice = self.enlist(DiceEntry())
        self.odds = [self.chance, self.histogram]
        readout = Readout(80, self.chance, self.histogram, self.hint)
        readout.rows.setStretchFactor(self.histogram, 1)
        keys = list(self.levels.values())
        levels = FoldingRow(row(*keys[:2], spacing=3), row(*keys[2:], spacing=3), spacing=3)
        self.arrange(
            self.pool,
            FoldingRow(
                row(self.dc_word, self.dc, None, self.plain, spacing=4),
                row(self.opponent, self.clear, spacing=3),
                spacing=3,
            ),
            FoldingRow(levels, self.ticks, spacing=3, grow=levels),
            self.ticks.in_sight,
            readout=readout,
        )
        self.pool.edited.connect(self._store_picks)
        self.pool.submitted.connect(self.submit)
        self.dc.textChanged.connect(self.refresh)
        self.ticks.edited.connect(self.refresh)
        self.histogram.chosen.connect(self.dc.set_value)
        store.folder_changed.connect(self._set_aside.clear)

    def _level_button(self, level: int) -> QPushButton:
        name = level_name(level).capitalize()
        made = key(name.replace(" ", "\n"), name, name)
        made.setProperty("small", True)
        set_rule(made, "R5")
        made.clicked.connect(lambda: self._set_level(level))
        return made

    def _set_level(self, level: int) -> None:
        situation = self.ticks.situation
        words = situation.words - set(BOONS.values())
        if BOONS[level] not in situation:
            words |= {BOONS[level]}
        self.ticks.edit(replace(situation, words=words))

    def _list_opponents(self) -> None:
        entries = creature_entries(self.store.table, (self._who,), ELSEWHERE)
        commands = [Command(name, partial(self.opponent_chosen.emit, who)) for who, name in entries]
        menu = context_menu(self, self.store, commands)
        menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        menu.popup(below(self.opponent))

    def _store_picks(self) -> None:
        if self._who is not None:
            self.store.set_picks(self._who, self.pool.names)

    def _clear(self) -> None:
        self.pool.field.setText("")
        self.dc.setText("")
        self.ticks.edit(PLAIN)
        if self._who is not None:
            self.store.set_picks(self._who, ())

    def _turn_to_sheet(self) -> None:
        self._set_aside[self._who] = self.dc.text(), self.ticks.situation
        self._who = self.store.current_id
        dc, situation = self._set_aside.pop(self._who, ("", PLAIN))
        with QSignalBlocker(self.dc):
            self.dc.setText(dc)
        self.ticks.set_situation(situation)
        self.pool.field.setText("")
        self.dice.clear()

    def awaited(self) -> QWidget | None:
        return super().awaited() if self.go.isEnabled() else self.pool

    def number_field(self) -> QLineEdit:
        return self.dice.field if self.real.isChecked() and self.dice.field.isEnabled() else self.dc

    def fill(self) -> None:
        creature = self.store.current
        if self.store.current_id != self._who:
            self._turn_to_sheet()
        names = self.store.picks(creature.id) if creature else ()
        self.pool.set_pool(creature.character if creature else None, names)
        self.ticks.set_roller(creature.character if creature else None, tuple(names))
        allow(self.pool, "" if creature else "Open a sheet first.")
        self.dc_word.setText(word := creature.ruleset.words.dc if creature else "DC")
        self.dc.setAccessibleName(word)
        allow(self.opponent, "" if creature else "Open a sheet first.", "Makes it a contest.")
        ticked = {level for level, word in BOONS.items() if word in self.ticks.situation}
        for level, control in self.levels.items():
            control.setChecked(level in ticked)
        if creature:
            self._explain(creature.ruleset)

    def _explain(self, ruleset: Ruleset) -> None:
        later = f"Leave it empty to roll first, and type it when the {ruleset.words.gm} tells you."
        for control in (self.dc_word, self.dc):
            control.setToolTip(tip(meaning("DC", ruleset), later))
        for level, button in self.levels.items():
            again = "Click again to take it off." * button.isChecked()
            button.setToolTip(tip(meaning("boon" if level > 0 else "penalty", ruleset), again))

    def primer(self) -> str:
        creature = self.store.current
        if creature is None or self.store.picks(creature.id):
            return ""
        return meaning("node" if creature.ruleset.has(Mechanic.NODES) else "Tier", creature.ruleset)

    def weigh(self) -> str:
        check = self.action(by_the_app)
        roll = check.plan(self.store.table).roll
        ruleset = self.store.table[check.side.who].ruleset
        spread, chance = distribution(roll), check.chance(self.store.table)
        if chance is None:
            self.chance.show_average(spread, f"the {ruleset.words.dc} can come later")
        else:
            self.chance.show_chance(chance, "to succeed")
        self.histogram.set_spread(spread, None if check.dc is None else ruleset.needed(check.dc))
        self.dice.set_roll(roll)
        return bearing(roll)

    def action(self, read: Reader) -> Check:
        creature = self.store.current
        if creature is None:
            raise Refusal("Open a sheet to roll from it, or press Dice for plain dice.")
        if not (names := self.store.picks(creature.id)):
            ruleset = creature.ruleset
            what = "nodes" if ruleset.has(Mechanic.NODES) else ruleset.words.tiers
            raise Refusal(f"Click {what} on {creature.name}'s sheet to roll.")
        side = Side(creature.id, names, self.ticks.situation, read(self.dice))
        return Check(side, self.dc.value(), self.secret.isChecked())
