"""The Attack dock's other pages: a distraction (K3) and a grapple (K4)."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.rolling.attack_form import HEIGHT
from tablekeep_gui.features.rolling.form import Reader, RollingForm, by_the_app
from tablekeep_gui.features.rolling.odds import Chance, bearing
from tablekeep_gui.features.rolling.parts import Hint, Readout
from tablekeep_gui.features.rolling.side_editor import SideEditor, show_rolls
from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui.controls import button, label, offer, row, small_button, toggle
from tablekeep_gui.ui.fields.dice_pool import PoolEdit
from tablekeep_gui.ui.fields.situation import KINDS, SHOOTING
from tablekeep_rules.dice.odds import chance_to_win
from tablekeep_rules.errors import Refusal
from tablekeep_rules.sheet.headings import pool_text
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.combat.aiming import likely_distractor
from tablekeep_rules.table.combat.distraction import Distract
from tablekeep_rules.table.combat.grappling import Escape, Grapple, Release, is_held, usual_pool

_NOT_HERE = (*KINDS, *SHOOTING, "item", "distance")


class Manoeuvre(RollingForm):
    """Takes the attack's place, under a title and a way back."""

    def __init__(self, store: Store, rule: str) -> None:
        super().__init__(store, rule, HEIGHT)
        self.title, self.back, self.chance = Hint("bold"), small_button("Back"), Chance()
        self.odds = [self.chance]
        self.secret.hide()

    def arrange_page(self, *fields: QWidget) -> None:
        heading = row(self.title, self.back, grow=self.title)
        self.arrange(heading, *fields, readout=Readout(50, self.chance, self.hint))


class DistractForm(Manoeuvre):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "K3")
        self.target: int | None = None
        self.against, not_here = Hint(), (*_NOT_HERE, "off-hand")
        self.distractor = SideEditor(self, "Distractor", "Add a node to the roll", not_here)
        self.item = toggle("With an item", "An item gives a lesser boon.")
        self.distractor.header.addWidget(self.item)
        self.resisting = PoolEdit("The target's added nodes", "Add a node to the target's side")
        self.arrange_page(self.distractor, self.against, self.resisting)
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
        self.distractor.fill(table, but=(self.target,))
        if self.target and self.target in table.creatures:
            self.title.say(f"Who distracts {table[self.target].name}?")
            self.resisting.follow(table[self.target].character)

    def weigh(self) -> str:
        distract, table = self.action(by_the_app), self.store.table
        roll, target = distract.plan(table).roll, table[distract.target]
        self.distractor.dice.set_roll(roll)
        resisting = pool_text((target.ruleset.roles.distraction_defense, *distract.target_names))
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


class GrappleForm(Manoeuvre):
    """Reads as a sentence: one "grapples" the other, or "breaks free of" them."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, "K4")
        not_here = (*_NOT_HERE, "free", "grappling")
        self.one = SideEditor(self, "The one who acts", "Type a name", not_here)
        self.verb = label(look="muted")
        self.other = SideEditor(self, "The other", "Type a name", not_here)
        self.instead = button("Release", self._do_instead)
        self.other.header.addWidget(self.instead)
        self.arrange_page(self.one, self.verb, self.other)
        self.one.creature.chosen.connect(lambda who: self.begin(who, self.other.who))
        self.other.creature.chosen.connect(lambda who: self._seat(self.one.who, who))
        for side in (self.one, self.other):
            side.extras.changed.connect(self.refresh)

    def begin(self, who: int, target: int | None) -> None:
        partners = self.store.table.partners(who)
        self._seat(who, partners[0] if partners and target not in partners else target)

    def submit(self) -> bool:
        """Once the hold is taken, it is the other who has to break free."""
        taking_hold = not self._held()
        rolled = super().submit()
        if taking_hold and self._held():
            self._seat(self.other.who, self.one.who)
        return rolled

    def _seat(self, one: int | None, other: int | None) -> None:
        table = self.store.table
        for side, who in ((self.one, one), (self.other, None if other == one else other)):
            creature = table.creatures.get(who or 0)
            side.seat(creature, usual_pool(creature) if creature else ())
        self.refresh()

    def _held(self) -> bool:
        one, other = self.one.who, self.other.who
        return one is not None and other is not None and is_held(self.store.table, one, other)

    def _alternative(self) -> Grapple | Release:
        """To breaking free. One who was simply given Grappled has no partner to be let go by."""
        one, other = self.one.side(by_the_app).who, self.other.side(by_the_app).who
        return Release(other, one) if self.store.table.partners(one) else Grapple(one, other)

    def _do_instead(self) -> None:
        self.store.perform(self._alternative(), self.instead)

    def fill(self) -> None:
        table = self.store.table
        self.one.fill(table)
        self.other.fill(table, but=(self.one.who,))
        held = self._held()
        self.title.say("In a grapple" if held else "Start a grapple")
        self.verb.setText("tries to break free of" if held else "grapples")
        self.go.name("Break free" if held else "Grapple")
        self.odds = [self.chance] if held else []
        rolling = (self.one.extras, self.other.extras, self.one.dice, self.other.dice, self.real)
        for widget in (*rolling, self.chance, self.instead):
            widget.setVisible(held)
        if held:
            alternative = self._alternative()
            word = "Release" if isinstance(alternative, Release) else "Grapple"
            offer(self.instead, word, why_not(table, alternative), "No roll is made.")

    def weigh(self) -> str:
        action, table = self.action(by_the_app), self.store.table
        if isinstance(action, Grapple):
            return "No roll is made. Both are Grappled until one breaks free or lets go."
        rolls = [plan.roll for plan in action.plans(table)]
        self.chance.show_chance(chance_to_win(rolls), "to break free")
        return show_rolls(table, (self.one, rolls[0]), (self.other, rolls[1]))

    def action(self, read: Reader) -> Escape | Grapple:
        if self._held():
            return Escape(self.one.side(read), self.other.side(read))
        return Grapple(self.one.side(by_the_app).who, self.other.side(by_the_app).who)
