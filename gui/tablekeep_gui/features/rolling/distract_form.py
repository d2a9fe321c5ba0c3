"""Distracting the attacker before the blow (K3)."""

from dataclasses import replace

from tablekeep_gui.features.rolling.attack_form import HEIGHT
from tablekeep_gui.features.rolling.form import Reader, RollingForm, by_the_app
from tablekeep_gui.features.rolling.odds import Chance, bearing
from tablekeep_gui.features.rolling.parts import Hint, Readout
from tablekeep_gui.features.rolling.side_editor import SideEditor
from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui.controls import row, small_button, toggle
from tablekeep_gui.ui.fields.dice_pool import PoolEdit
from tablekeep_gui.ui.fields.situation import KINDS, SHOOTING
from tablekeep_rules.errors import Refusal
from tablekeep_rules.table.combat.aiming import likely_distractor
from tablekeep_rules.table.combat.distraction import Distract

_NOT_HERE = (*KINDS, *SHOOTING, "item", "off-hand", "distance")


class DistractForm(RollingForm):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "K3", HEIGHT)
        self.target: int | None = None
        self.title, self.against = Hint("bold"), Hint()
        self.back = small_button("Back")
        self.distractor = SideEditor(self, "Distractor", "Add a node to the roll", _NOT_HERE)
        self.item = toggle("With an item", "An item gives a lesser boon.")
        self.distractor.header.addWidget(self.item)
        self.resisting = PoolEdit("The target's added nodes", "Add a node to the target's side")
        self.chance = Chance()
        self.odds = [self.chance]
        heading = row(self.title, self.back, grow=self.title)
        readout = Readout(50, self.chance, self.hint)
        self.arrange(heading, self.distractor, self.against, self.resisting, readout=readout)
        self.secret.hide()
        self.distractor.creature.chosen.connect(self.choose)
        self.resisting.submitted.connect(self.submit)
        for signal in (self.distractor.extras.changed, self.resisting.edited, self.item.toggled):
            signal.connect(self.refresh)

    def begin(self, attacker: int, defender: int | None) -> None:
        self.target = attacker
        self.resisting.set_pool(None, ())
        self.choose(likely_distractor(self.store.table, attacker, defender))

    def choose(self, who: int | None) -> None:
        self.distractor.seat(self.store.table.creatures.get(who or 0))
        self.item.setChecked(False)
        self.refresh()

    def fill(self) -> None:
        table = self.store.table
        if self.distractor.who not in table.creatures:
            self.distractor.who = None
        self.distractor.fill(table, but=(self.target,))
        if self.target and self.target in table.creatures:
            self.title.say(f"Who distracts {table[self.target].name}?")
            self.resisting.follow(table[self.target].character)

    def weigh(self) -> str:
        distract, table = self.action(by_the_app), self.store.table
        roll, target = distract.plan(table).roll, table[distract.target]
        self.distractor.dice.set_roll(roll)
        resisting = " › ".join((target.ruleset.roles.distraction_defense, *distract.target_names))
        dc = distract.dc(table)
        self.against.say(f"against {dc}, the fixed-medium of {resisting}")
        self.chance.show_chance(distract.chance(table), "to distract")
        return bearing(roll)

    def action(self, read: Reader) -> Distract:
        if self.target is None:
            raise Refusal("Nobody is attacking.")
        side = self.distractor.side(read)
        if self.item.isChecked():
            side = replace(side, situation=side.situation.plus("item"))
        return Distract(side, self.target, self.resisting.names)
