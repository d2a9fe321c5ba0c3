"""Taking hold, and once held, letting go and breaking free (K4)."""

from tablekeep_gui.features.rolling.attack_form import HEIGHT
from tablekeep_gui.features.rolling.form import Reader, RollingForm, by_the_app
from tablekeep_gui.features.rolling.odds import Chance
from tablekeep_gui.features.rolling.parts import Hint, Readout
from tablekeep_gui.features.rolling.side_editor import SideEditor, show_rolls
from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui.controls import allow, button, label, row, small_button
from tablekeep_gui.ui.fields.situation import KINDS, SHOOTING
from tablekeep_rules.dice.odds import chance_to_win
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.combat.grappling import Escape, Grapple, Release, is_held, usual_pool

_NOT_HERE = (*KINDS, *SHOOTING, "distance", "item", "free", "grappling")


class GrappleForm(RollingForm):
    """Reads as a sentence: one "grapples" the other, or "breaks free of" them."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, "K4", HEIGHT)
        self.title, self.back = Hint("bold"), small_button("Back")
        self.one = SideEditor(self, "The one who acts", "Type a name", _NOT_HERE)
        self.verb = label(look="muted")
        self.other = SideEditor(self, "The other", "Type a name", _NOT_HERE)
        self.instead = button("Release", self._do_instead)
        self.other.header.addWidget(self.instead)
        self.chance = Chance()
        heading = row(self.title, self.back, grow=self.title)
        readout = Readout(50, self.chance, self.hint)
        self.arrange(heading, self.one, self.verb, self.other, readout=readout)
        self.secret.hide()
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
        for side in (self.one, self.other):
            if side.who not in table.creatures:
                side.who = None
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
            self.instead.setText(
                word := "Release" if isinstance(alternative, Release) else "Grapple"
            )
            self.instead.setAccessibleName(word)
            allow(self.instead, why_not(table, alternative), "No roll is made.")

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
