"""Taking hold, letting go and breaking free (K4)."""

from PySide6.QtWidgets import QPushButton

from tablekeep_gui.rolling.form import Form, Reader, by_the_app
from tablekeep_gui.rolling.odds import Chance
from tablekeep_gui.rolling.side_editor import SideEditor
from tablekeep_gui.store import Store
from tablekeep_gui.widgets.basics import allow, button, label, row
from tablekeep_rules.dice.odds import chance_to_win
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.grappling import Escape, Grapple, Release
from tablekeep_rules.table.state import Creature

_SHOOTING = ("into-melee", "into-grapple", "point-blank", "distance")
_NOT_HERE = ("attack", "defense", "item", "free", "grappling", *_SHOOTING)


def _wrestling_pool(creature: Creature) -> tuple[str, ...]:
    """Only a first guess: the usual attack, and a skill that is named after the mechanic."""
    skill = find(creature.sheet.skills, "grappling")
    return (*creature.ruleset.roles.attack, *([skill.name] if skill else []))


class GrappleForm(Form):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "K4")
        self.back = button("Back", look="quiet")
        self.one = SideEditor(self, "Grappler", "Type a name", _NOT_HERE)
        self.other = SideEditor(self, "Partner", "Type a name", _NOT_HERE)
        self.hold = button("Grapple", lambda: self._perform(Grapple, self.hold))
        self.release = button("Release", lambda: self._perform(Release, self.release))
        self.one.header.addLayout(row(self.hold, self.release, spacing=4))
        self.chance = Chance()
        self.odds = [self.chance]
        self.arrange(
            row(label("Grapple", "bold"), None, self.back), self.one, self.other, self.chance
        )
        self.secret.hide()
        self.go.setText("Break free")
        self.go.setAccessibleName("Break free")
        self.one.creature.chosen.connect(lambda who: self.begin(who, self.other.who))
        self.other.creature.chosen.connect(lambda who: self._seat(self.one.who, who))
        for side in (self.one, self.other):
            side.extras.changed.connect(self.refresh)

    def begin(self, who: int, target: int | None) -> None:
        partners = self.store.table.partners(who)
        self._seat(who, partners[0] if partners and target not in partners else target)

    def _seat(self, one: int | None, other: int | None) -> None:
        table = self.store.table
        for side, who in ((self.one, one), (self.other, None if other == one else other)):
            side.who = who
            side.extras.clear()
            side.fill(table, () if who is None else _wrestling_pool(table[who]))
        self.refresh()

    def _perform(self, kind: type[Grapple | Release], near: QPushButton) -> None:
        if self.one.who is not None and self.other.who is not None:
            self.store.perform(kind(self.one.who, self.other.who), near)

    def fill(self) -> None:
        table = self.store.table
        for side in (self.one, self.other):
            if side.who not in table.creatures:
                side.who = None
        self.one.fill(table)
        self.other.fill(table, but=(self.one.who,))
        one, other = self.one.who, self.other.who
        for control, kind in ((self.hold, Grapple), (self.release, Release)):
            if one is None or other is None:
                allow(control, "Choose both creatures first.")
            else:
                allow(control, why_not(table, kind(one, other)))

    def weigh(self) -> None:
        try:
            rolls = [plan.roll for plan in self.action(by_the_app).plans(self.store.table)]
        except Refusal:
            self.one.bearing.hide()
            self.other.bearing.hide()
            raise
        self.one.show_roll(rolls[0])
        self.other.show_roll(rolls[1])
        self.chance.show_chance(chance_to_win(rolls), "to break free")

    def action(self, read: Reader) -> Escape:
        return Escape(self.one.side(read), self.other.side(read))
