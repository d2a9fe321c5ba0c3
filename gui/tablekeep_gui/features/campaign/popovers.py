"""What is done in the middle of an evening: a quick enemy, and an award."""

from datetime import date

from tablekeep_gui.shell.action_popover import ActionPopover
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.fields.choices import Checklist, Tick
from tablekeep_gui.ui.fields.numbers import SpinBox
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.campaign.encounters import quick_enemy
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.editing.advancement import Award
from tablekeep_rules.table.turns.roster import Add


def _line(name: str, hint: str) -> Typed:
    field = Typed(name, hint=hint)
    field.setMaxLength(120)
    return field


class QuickEnemy(ActionPopover):
    def __init__(self, window: Window) -> None:
        super().__init__(window, "Add", "R9", "Add a quick enemy")
        self._ruleset = ruleset = window.shelves.ruleset
        self.name = self.add(_line("Name", "Enemy"))
        self.count = self.add(SpinBox("How many", 1, limits.COPIES, 1))
        nodes = ruleset.has(Mechanic.NODES)
        self.rank = self.add(SpinBox("Every rank" if nodes else "Every Tier", 0, limits.RANK, 1))
        self.health = self.add(SpinBox(ruleset.roles.health, 0, limits.NUMBER, 0, "by the formula"))
        self.damage = self.add(SpinBox("Weapon damage", 0, limits.DAMAGE_DICE, 1 if nodes else 3))
        worn = ruleset.armour_counts
        self.armour = self.add(SpinBox("Armour", 0, limits.RANK, 0)) if worn else None
        self.simple = self.add(Tick("Simple: throws no dice", True))
        self.shared = self.add(Tick(f"They share one {ruleset.words.initiative}", True))
        self.hidden = self.add(Tick("Hidden from the players"))

    def _character(self) -> Character:
        return quick_enemy(
            self._ruleset,
            self.main.shelves.ruleset_reference,
            self.name.text(),
            rank=self.rank.value(),
            health=self.health.value(),
            damage=self.damage.value(),
            armour=self.armour.value() if self.armour else 0,
            simple=self.simple.value(),
        )

    def action(self) -> Action:
        hidden, shared = self.hidden.value(), self.shared.value()
        return Add(self._character(), "", self.count.value(), None, hidden, shared, numbered=False)

    def foresee(self, action: Action) -> str:
        character, roles = self._character(), self._ruleset.roles
        pools = (character.pool(name) for name in (roles.health, roles.energy))
        totals = ", ".join(f"{pool.name} {pool.total}" for pool in pools if pool)
        return f"{totals}. It has no file."


class AwardPoints(ActionPopover):
    def __init__(self, window: Window) -> None:
        super().__init__(window, "Award", "A1", f"Award {window.shelves.ruleset.words.points}")
        self.points = self.add(SpinBox("Each gets", 1, limits.NUMBER, 1))
        session = window.log_book.session_log.session
        self.reason = self.add(_line("For", session.name if session.number else "Play"))
        party = {one.id: one.name for one in self.table.playing.values() if one.is_pc}
        self.who = self.add(Checklist("To", party, party))

    def action(self) -> Action:
        if not self.who.value():
            raise Refusal("Tick who gets them.")
        reason = self.reason.value() or self.reason.placeholderText()
        return Award(self.who.value(), self.points.value(), reason, date.today().isoformat())
