"""Distracting the attacker before the blow (K3)."""

from dataclasses import replace

from tablekeep_gui.rolling.form import Form, Reader, by_the_app
from tablekeep_gui.rolling.odds import Chance
from tablekeep_gui.rolling.pool_edit import PoolEdit
from tablekeep_gui.rolling.side_editor import SideEditor
from tablekeep_gui.store import Store
from tablekeep_gui.widgets.basics import button, note, row, toggle
from tablekeep_rules.errors import Refusal
from tablekeep_rules.table.distraction import Distract

_NOT_HERE = ("attack", "defense", "item", "off-hand", "distance")


class DistractForm(Form):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "K3")
        self.target: int | None = None
        self.title, self.against = note("bold"), note()
        self.back = button("Back", look="quiet")
        self.distractor = SideEditor(self, "Distractor", "Add a node", _NOT_HERE)
        self.item = toggle("With an item", "An item gives a lesser boon.")
        self.distractor.header.addWidget(self.item)
        self.resisting = PoolEdit("The target's added nodes", "Add a node to the target's side")
        self.chance = Chance()
        self.odds = [self.against, self.chance]
        heading = row()
        heading.addWidget(self.title, 1)
        heading.addWidget(self.back)
        self.arrange(heading, self.distractor, self.against, self.resisting, self.chance)
        self.secret.hide()
        self.distractor.creature.chosen.connect(self.choose)
        self.resisting.submitted.connect(self.roll)
        for signal in (self.distractor.extras.changed, self.resisting.edited, self.item.toggled):
            signal.connect(self.refresh)

    def begin(self, attacker: int, defender: int | None) -> None:
        """The defender's first ally standing is the likeliest to step in."""
        table = self.store.table
        others = [table[who] for who in table.order or table.creatures if who != attacker]
        others.sort(
            key=lambda other: (
                bool(other.character.out_cold),
                other.is_pc == table[attacker].is_pc,
                other.id == defender,
            )
        )
        self.target = attacker
        self.resisting.set_pool(None, ())
        self.choose(others[0].id if others else None)

    def choose(self, who: int | None) -> None:
        self.distractor.who = who
        self.distractor.extras.clear()
        self.item.setChecked(False)
        self.refresh()

    def fill(self) -> None:
        table = self.store.table
        if self.distractor.who not in table.creatures:
            self.distractor.who = None
        self.distractor.fill(table, but=(self.target,))
        if self.target and self.target in table.creatures:
            self.title.setText(f"Distract {table[self.target].name}")
            self.resisting.set_pool(table[self.target].character, self.resisting.names)

    def weigh(self) -> None:
        distract, table = self.action(by_the_app), self.store.table
        roll, target = distract.plan(table).roll, table[distract.target]
        self.distractor.show_roll(roll)
        resisting = " › ".join((target.ruleset.roles.distraction_defense, *distract.target_names))
        dc = distract.dc(table)
        self.against.setText(f"{roll.title} against {dc}, the fixed-medium of {resisting}")
        self.chance.show_chance(distract.chance(table), "to distract")

    def action(self, read: Reader) -> Distract:
        if self.target is None:
            raise Refusal("Nobody is attacking.")
        side = self.distractor.side(read)
        if self.item.isChecked():
            side = replace(side, situation=side.situation.plus("item"))
        return Distract(side, self.target, self.resisting.names)
