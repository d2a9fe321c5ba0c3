"""Using an ability, and what can be done to one that is under way."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from tablekeep_gui.shell.action_popover import ActionPopover
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import label
from tablekeep_gui.ui.fields.choices import Checklist, Choice, Tick
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_rules.errors import Refusal
from tablekeep_rules.sheet.abilities import abilities_of
from tablekeep_rules.sheet.headings import ability_details, heading
from tablekeep_rules.sheet.model import Ability
from tablekeep_rules.table.abilities.casting import Use
from tablekeep_rules.table.abilities.landing import aimed_at
from tablekeep_rules.table.conditions.ongoing import Cease
from tablekeep_rules.table.core.state import AbilityUse, Creature
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.turns.fights import likely_targets
from tablekeep_rules.wording import dotted, listed


def _usable(creature: Creature) -> dict[str, Ability]:
    """Each once, a sub-action under its full name, and those that do something first."""
    once: dict[str, Ability] = {}
    for handle, ability in creature.character.abilities.items():
        once |= {handle: ability} | {f"{handle}: {one.name}": one for one in ability.actions}
    return dict(sorted(once.items(), key=lambda pair: not pair[1].is_active))


def _target_name(creature: Creature) -> str:
    return dotted(creature.name, "hidden" * creature.hidden, creature.character.out_cold)


class UseForm(ActionPopover):
    def __init__(self, window: Window, who: int, name: str = "") -> None:
        super().__init__(window, "Use", "V7")
        self.who, table = who, self.table
        self._known = _usable(table[who])
        self.ability = self.add(Choice("Ability", list(self._known)))
        if asked := abilities_of(table[who].character).get(name):
            self.ability.setCurrentIndex(list(self._known.values()).index(asked.written))
        self._about = self.add(label(look="muted", wrap=True), "")
        names = {other: _target_name(table[other]) for other in likely_targets(table, who)}
        aimed = [other for other in self.store.selected if other != who]
        self.targets = Checklist("Targets", names, aimed)
        if len(names) == 1:
            self.elsewhere = Typed("Target", hint="Such as “the ogre”")
            self.aim: QWidget = self.add(self.elsewhere)
            self.add(self.targets, "Or yourself")
        else:
            self.elsewhere = Typed("Somebody not at the table", hint="Somebody not at the table")
            self.aim = self.add(self.targets)
            self.add(self.elsewhere, "Or name")
        self.elsewhere.textEdited.connect(lambda: self.targets.tick_only(()))
        self.store.selection_changed.connect(self._aim_at_selection)
        self.store.selection_clicked.connect(self.go_on_typing)

    def _aim_at_selection(self) -> None:
        if self.store.selected:
            self.targets.tick_only(self.store.selected)
            self.refresh()

    def title(self) -> str:
        return f"{self.table[self.who].name} uses an ability"

    def save(self) -> None:
        """Picking targets in the order has brought their sheets forward, so go back."""
        super().save()
        self.store.select(())
        self.store.show(self.who)

    def adapt(self) -> None:
        ability = self._known[self.ability.value()]
        details = ability_details(ability, self.table[self.who].ruleset)
        self._about.setText(dotted(heading(ability), *details))

    def foresee(self, action: Action) -> str:
        name, table = self._known[self.ability.value()].name, self.table
        running = [aimed_at(table, w) for w in table.uses_of(self.who) if w.name == name]
        again = f"{name} is already under way on {listed(running)}. This is one more use.\n"
        return again * bool(running) + super().foresee(action)

    def action(self) -> Action:
        targets, elsewhere = self.targets.value(), self.elsewhere.value()
        if targets and elsewhere:
            raise Refusal("Aim at creatures at the table or at somebody else, not both.")
        return Use(self.who, self.ability.value(), targets, elsewhere)


class WhichUseForm(ActionPopover):
    """Asks which of several casts or effects is meant."""

    def __init__(
        self,
        window: Window,
        verb: str,
        rule: str,
        uses: Sequence[AbilityUse],
        make: Callable[[AbilityUse], Action],
    ) -> None:
        super().__init__(window, verb, rule)
        self._uses, self._make = uses, make
        table = self.table
        titles = (f"{table[u.creator].name}: {u.name} on {aimed_at(table, u)}" for u in uses)
        self.which = self.add(Choice("Which", dict(enumerate(titles))))

    def action(self) -> Action:
        return self._make(self._uses[self.which.value()])


class CeaseForm(WhichUseForm):
    def __init__(self, window: Window, uses: Sequence[AbilityUse]) -> None:
        super().__init__(window, "Cease", "S8", uses, self._cease)
        self.ruling = self.add(Tick("Ruling: end it whenever it began"))

    def _cease(self, use: AbilityUse) -> Action:
        return Cease(use.token, self.ruling.value())
