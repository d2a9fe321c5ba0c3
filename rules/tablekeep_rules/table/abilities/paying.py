"""What using an ability takes: its cost, one of its uses, or one of its item (P2, V12)."""

from collections.abc import Iterator, Mapping
from functools import partial

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.frozen import changed
from tablekeep_rules.names import spliced
from tablekeep_rules.ruleset.language.quantities import LEVEL, NAMES, Span, naming, whole, worked
from tablekeep_rules.ruleset.terms import PartLookup, Throw
from tablekeep_rules.sheet.abilities import Usable, pick_usable, usables, uses_left
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Ability, Cost
from tablekeep_rules.table.combat import supplies
from tablekeep_rules.table.core.mechanic import MechanicRules
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.core.status import Figure, FigureGroup
from tablekeep_rules.table.core.step import Action, Step

_RETURNS = {
    "turn": "with the next turn",
    "fight": "with the next fight",
    "rest": "after a rest",
    "session": "with the next game session",
}


def lookup(character: Character, usable: Usable, values: Mapping[str, int]) -> PartLookup:
    given = dict.fromkeys(NAMES, 0) | dict(values) | {LEVEL: character.level_of(usable.part)}
    return naming(given, character.amount)


def choices(character: Character, usable: Usable, values: Mapping[str, int] | None = None) -> range:
    """What may be paid of a cost written "1 to 3". Empty for any other cost."""
    if not (span := usable.written.span):
        return range(0)
    span = worked(span, lookup(character, usable, values or {}), lambda many, sides: many)
    least = max(whole(span.least), 0)
    return range(least, max(whole(span.most), least) + 1)


def chosen(character: Character, usable: Usable, values: Mapping[str, int], pay: int | None) -> int:
    """What `Paid` stands for: the least, unless told."""
    allowed, name = choices(character, usable, values), usable.part.item.name
    if pay is not None and not allowed:
        raise Refusal(f"{name} has a fixed cost, so there is no choice of what to pay.")
    if pay is None:
        return allowed.start
    return limits.within(pay, allowed.start, allowed[-1], f"What is paid for {name}")


def priced(ability: Ability, names: PartLookup, paid: int, throw: Throw) -> Ability:
    """With its Level, its cost and its DC as plain numbers."""
    cost = (
        Cost(
            one.name,
            paid
            if isinstance(one.amount, Span)
            else max(whole(worked(one.amount, names, throw)), 0),
        )
        for one in ability.cost
    )
    priced = changed(ability, level=names(LEVEL), cost=tuple(cost))
    return (
        priced
        if ability.dc is None
        else changed(priced, dc=whole(worked(ability.dc, names, throw)))
    )


def require_left(creature: Creature, usable: Usable) -> None:
    item, ability = usable.item, usable.written
    if item and not item.count:
        raise Refusal(f"{creature.name} has no {item.name} left.")
    supplies.require_ammo(creature, ability)
    if (left := uses_left(creature.character, usable.part)) and not left[0]:
        what = f"{creature.name} has no uses of {ability.name} left"
        raise Refusal(f"{what}. They come back {_RETURNS[ability.per]}.")


def _set_used(step: Step, who: int, usable: Usable, used: int) -> None:
    entries = getattr(step[who].sheet, usable.section)
    new = changed(usable.written, used=used)
    if usable.action is not None:
        parent = entries[usable.entry]
        new = changed(parent, actions=spliced(parent.actions, usable.action, new))
    step.write(who, **{usable.section: spliced(entries, usable.entry, new)})


def spend(step: Step, who: int, usable: Usable) -> None:
    if left := uses_left(step[who].character, usable.part):
        _set_used(step, who, usable, usable.written.used + 1)
        text = f"{step[who].name} has {left[0] - 1} of {left[1]} uses of {usable.written.name} left"
        step.say(text, who, rule="V12", numbers=(left[0] - 1,), bare="")
    if usable.item and usable.item.consumable:
        supplies.take_one(step, who, step[who].sheet.gear[usable.entry])
    supplies.spend_ammo(step, who, usable.written.ammo)


class SetUses(Action):
    """A ruling: exactly so many uses are left."""

    edits = True

    who: int
    ability: str
    left: int

    def label(self, table: Table) -> str:
        return f"set the uses of {self.ability} to {self.left}"

    def perform(self, step: Step) -> None:
        creature = step[self.who]
        usable = pick_usable(creature.character, self.ability)
        if not (uses := uses_left(creature.character, usable.part)):
            raise Refusal(f"{usable.written.name} has no limit on its uses.")
        limits.within(self.left, 0, uses[1], f"The uses of {usable.written.name}")
        _set_used(step, self.who, usable, uses[1] - self.left)
        text = f"{creature.name} has {self.left} of {uses[1]} uses of {usable.written.name} left"
        step.say(text, self.who, kind="ruling", rule="V12", numbers=(self.left,))


def _figures(table: Table, creature: Creature) -> Iterator[Figure]:
    for usable in usables(creature.character):
        if uses := uses_left(creature.character, usable.part):
            title, ruling = (
                f"{usable.handle}: uses left, of {uses[1]}",
                partial(SetUses, creature.id, usable.handle),
            )
            yield Figure(title, uses[0], ruling, group=FigureGroup.OTHER)


RULES = MechanicRules(figures=_figures)
