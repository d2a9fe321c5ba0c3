"""Using an ability, and what can be done to one that is under way."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from tablekeep_gui.shell.action_popover import ActionPopover
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import holding, label, row, tip
from tablekeep_gui.ui.fields.choices import Checklist, Choice, Tick
from tablekeep_gui.ui.fields.numbers import NarrowNumberEdit
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.language.quantities import Span
from tablekeep_rules.sheet.abilities import Usable, abilities_of, usables
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.in_words import described, formulas_text
from tablekeep_rules.table.abilities import paying
from tablekeep_rules.table.abilities.casting import Use
from tablekeep_rules.table.abilities.landing import aimed_at
from tablekeep_rules.table.conditions.ongoing import Cease
from tablekeep_rules.table.core.state import AbilityUse, Creature
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.turns.fights import likely_targets
from tablekeep_rules.table.views.using import is_for_foes, is_use_of
from tablekeep_rules.wording import dotted, listed


def _usable(creature: Creature) -> dict[str, Usable]:
    """Each under its full name, and those that do something first."""
    known = usables(creature.character)
    known.sort(key=lambda one: not (one.item or one.written.is_active))
    return {one.handle: one for one in known}


def _target_name(creature: Creature) -> str:
    return dotted(creature.name, "hidden" * creature.hidden, creature.character.out_cold)


class UseForm(ActionPopover):
    def __init__(self, window: Window, who: int, name: str = "") -> None:
        super().__init__(window, "Use", "V7")
        self.who, table = who, self.table
        self._known = _usable(table[who])
        self.ability = self.add(Choice("Use", list(self._known)))
        if asked := abilities_of(table[who].character).get(name):
            self.ability.set_value(asked.handle)
        self._about = self.add(label(look="muted", wrap=True), "")
        self.pay, self._span = NarrowNumberEdit("Pay", ""), label(look="muted")
        self._paying = self.add(holding(row(self.pay, self._span, grow=self._span)), "Pay")
        names = self._target_names()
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
        self._start_over()
        self.ability.currentIndexChanged.connect(self._start_over)
        self.elsewhere.textEdited.connect(lambda: self.targets.tick_only(()))
        self.store.selection_changed.connect(self._aim_at_selection)
        self.store.selection_clicked.connect(self.go_on_typing)

    @property
    def _chosen(self) -> Usable:
        return self._known[self.ability.value()]

    @property
    def _character(self) -> Character:
        return self.table[self.who].character

    def _target_names(self) -> dict[int, str]:
        table, to_help = self.table, not is_for_foes(self._character, self._chosen)
        likely = likely_targets(table, self.who, to_help)
        return {other: _target_name(table[other]) for other in likely}

    def _start_over(self) -> None:
        """Only for another ability, so that the targets hold still while the table changes."""
        self.targets.set_names(self._target_names())
        allowed = paying.choices(self._character, self._chosen)
        self.show_field(self._paying, len(allowed) > 1)
        self.pay.set_value(allowed.start if allowed else None)
        if allowed:
            pools = [one.name for one in self._chosen.written.cost if isinstance(one.amount, Span)]
            self._span.setText(f"{listed(pools)}, from {allowed.start} to {allowed[-1]}")

    def _aim_at_selection(self) -> None:
        if self.store.selected:
            self.targets.tick_only(self.store.selected)
            self.refresh()

    def title(self) -> str:
        return f"{self._character.name} uses {'an item' if self._chosen.item else 'an ability'}"

    def save(self) -> None:
        """Picking targets in the order has brought their sheets forward, so go back."""
        super().save()
        self.store.select(())
        self.store.show(self.who)

    def adapt(self) -> None:
        character = self._character
        usable = abilities_of(character).get(self.ability.value(), self._chosen)
        allowed, pay = paying.choices(character, usable), self.pay.value()
        paid = pay if pay is not None and pay in allowed else None
        words = described(character, usable.part, paid=paid).phrases
        counted = usable.item and usable.item.consumable and usable.action is not None
        left = f"×{usable.item.count}" if counted and usable.item else ""
        self._about.setText(dotted(*words, left))
        self._about.setToolTip(tip(formulas_text(character, usable.part)))

    def foresee(self, action: Action) -> str:
        usable, table = self._chosen, self.table
        running = [
            aimed_at(table, one) for one in table.uses_of(self.who) if is_use_of(one, usable)
        ]
        again = (
            f"{usable.handle} is already under way on {listed(running)}. This is one more use.\n"
        )
        return again * bool(running) + super().foresee(action)

    def action(self) -> Action:
        targets, elsewhere = self.targets.value(), self.elsewhere.value()
        if targets and elsewhere:
            raise Refusal("Aim at creatures at the table or at somebody else, not both.")
        return Use(self.who, self.ability.value(), targets, elsewhere, self.pay.value())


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
