"""Who is at the table, and in what order (S1, S2)."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count as count_from

from tablekeep_rules import limits
from tablekeep_rules.dice.roll import Entry, Roll
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import fold, same
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Effect
from tablekeep_rules.sheet.rolls import Plan, Purpose, plan_roll
from tablekeep_rules.table.core.secrecy import source_of
from tablekeep_rules.table.core.state import EXERT_TOKEN, Creature, Table
from tablekeep_rules.table.core.step import Action, Step, require_played, whom
from tablekeep_rules.table.mechanics import ALL
from tablekeep_rules.table.rolls import rolling
from tablekeep_rules.table.turns import sequence
from tablekeep_rules.wording import number


def initiative_roll(character: Character) -> Roll:
    names = character.ruleset.roles.initiative
    return plan_roll(character, names, purpose=Purpose.INITIATIVE).roll


def _roll_initiative(step: Step, who: int, entry: Entry = None) -> int:
    creature = step[who]
    plan = Plan(initiative_roll(creature.character))
    purpose = f"for {creature.ruleset.words.initiative}"
    result = rolling.check(step, who, plan, entry, None, purpose, "S1", topic="initiative")
    return result.outcomes[0].result


def _standing(creature: Creature) -> tuple[int, bool, int]:
    return -(creature.initiative or 0), not creature.is_pc, creature.joined


def _reorder(step: Step, order: tuple[int, ...]) -> None:
    """Companions who shared a lone player's turns drop out once that player is not alone."""
    following = step.table.followers if step.table.round else ()
    step.change(order=order)
    for who in following:
        if not step.table.in_sequence(who):
            ALL.leaves_sequence(step, who)


def place(step: Step, who: int, initiative: int) -> None:
    """Goes before the first with a lower standing, which respects an order made by hand."""
    limits.within(initiative, -limits.NUMBER, limits.NUMBER, "Initiative")
    step.update(who, initiative=initiative, initiative_used=False)
    creatures, standing = step.table.creatures, _standing(step[who])
    order = [other for other in step.table.order if other != who]
    lower = (
        at
        for at, other in enumerate(map(creatures.__getitem__, order))
        if (other.initiative or 0) <= initiative and _standing(other) > standing
    )
    order.insert(next(lower, len(order)), who)
    _reorder(step, tuple(order))


def _join(step: Step, who: int, initiative: int | None, entry: Entry = None) -> int:
    if initiative is None:
        initiative = _roll_initiative(step, who, entry)
    else:
        text = f"{step[who].name} joins the order at {number(initiative)}"
        step.say(text, who, kind="table", rule="S1", numbers=(initiative,))
    step.update(who, joined=step.new_id())
    place(step, who, initiative)
    if step[who].source in step.table.left_after_turn:
        step.change(had_turn=(*step.table.had_turn, who))
    return initiative


def seat(step: Step, character: Character, **fields: str | int) -> int:
    """Puts a creature at the table, but not in the order."""
    if len(step.table.creatures) >= limits.CREATURES:
        raise Refusal(f"A table holds {limits.CREATURES:,} creatures at most.")
    step.put(replace(Creature(step.new_id(), character), **fields))  # type: ignore[arg-type]
    return step.table.next_id - 1


def holder_of(table: Table, source: str) -> Creature | None:
    return next((c for c in table.creatures.values() if source and c.source == source), None)


class Join(Action):
    """Puts open sheets into the order. Initiative that is not given is rolled."""

    who: tuple[int, ...]
    initiative: int | None = None
    entry: Entry = None

    def label(self, table: Table) -> str:
        return f"add {whom(table, self.who)} to the order"

    def perform(self, step: Step) -> None:
        for who in self.who:
            name = step[who].name
            require_played(step.table, step[who])
            if who in step.table.order:
                raise Refusal(f"{name} is in the order already. Add copies for more.")
            if any(same(step[other].name, name) for other in step.table.order):
                raise Refusal(f"Another {name} is in the order. Rename one, or add copies.")
            _join(step, who, self.initiative, self.entry)


def _copied(table: Table, effect: Effect) -> Effect:
    """A copy's effect leaves the use that landed it. An unknown token keeps a secret one so."""
    return replace(effect, token=f"{effect.token}+" if source_of(table, effect).secret else "")


class Add(Action):
    """Brings a sheet to the table and into the order: itself, or as numbered copies."""

    character: Character
    source: str = ""
    copies: int | None = None
    initiative: int | None = None
    hidden: bool = False
    shared: bool = False
    """The copies share one initiative roll."""
    numbered: bool = True
    """A lone copy takes a number too, as scripts expect; otherwise only if its name is taken."""

    def label(self, table: Table) -> str:
        counted = self.copies and (self.numbered or self.copies > 1)
        return f"add {self.character.name}" + (f" ×{self.copies}" if counted else "")

    def _names(self, table: Table, copies: int) -> Iterator[str]:
        name, taken = self.character.name, {fold(one.name) for one in table.playing.values()}
        if copies == 1 and not self.numbered and not taken & {fold(name), fold(f"{name} 1")}:
            yield name
        numbered = (f"{name} {n}" for n in count_from(1))
        yield from (one for one in numbered if fold(one) not in taken)

    def perform(self, step: Step) -> None:
        shelved = step.table.in_bestiary(Creature(0, self.character, self.source))
        if self.copies is None and not shelved:
            known = holder_of(step.table, self.source)
            who = known.id if known else seat(step, self.character, source=self.source)
            step.update(who, hidden=self.hidden)
            Join((who,), self.initiative).perform(step)
            return
        copies = 1 if self.copies is None else self.copies
        limits.within(copies, 1, limits.COPIES, "The number of copies")
        sheet, ruleset = self.character.sheet, self.character.ruleset
        effects = (_copied(step.table, e) for e in sheet.effects if e.token != EXERT_TOKEN)
        sheet, names = replace(sheet, effects=tuple(effects)), self._names(step.table, copies)
        initiative, group = self.initiative, step.new_id() if self.shared else 0
        for _ in range(copies):
            copy = Character(replace(sheet, name=next(names)), ruleset)
            who = seat(step, copy, origin=self.source, hidden=self.hidden, group=group)
            rolled = _join(step, who, initiative)
            initiative = rolled if self.shared else initiative


class Remove(Action):
    who: tuple[int, ...]
    keep_open: bool = False
    """A sheet with a file of its own only leaves the order."""

    def label(self, table: Table) -> str:
        return f"remove {whom(table, self.who)}"

    def perform(self, step: Step) -> None:
        leaving = dict.fromkeys(self.who)
        was_active = step.table.active in leaving
        if was_active:
            sequence.end_active_turn(step)
        for who in leaving:
            creature = step[who]
            step.say(f"{creature.name} leaves the order", who, kind="table", rule="S2")
            ALL.leaves_order(step, who)
            if step.table.in_sequence(who):
                ALL.leaves_sequence(step, who)
            step.update(who, initiative=None)
            _reorder(step, tuple(other for other in step.table.order if other != who))
            step.change(waiting=tuple(other for other in step.table.waiting if other != who))
            if not (self.keep_open and creature.source):
                if creature.source and who in step.table.had_turn:
                    step.change(left_after_turn=(*step.table.left_after_turn, creature.source))
                step.drop(who)
        step.settle()  # the next turn must not meet what those who left had under way
        if step.table.round and not step.table.order:
            sequence.End().perform(step)
        elif was_active:
            sequence.begin_next_turn(step)


def _require_in_order(creature: Creature) -> None:
    if creature.initiative is None:
        raise Refusal(f"{creature.name} is not in the order.")


class SetInitiative(Action):
    """Types or rerolls it. Those given one number share it, as a group does its roll."""

    who: tuple[int, ...]
    initiative: int | None = None
    entry: Entry = None

    def label(self, table: Table) -> str:
        return f"set the initiative of {whom(table, self.who)}"

    def perform(self, step: Step) -> None:
        of_group: dict[int, int] = {}
        for who in self.who:
            _require_in_order(step[who])
            initiative = of_group.get(step[who].group, self.initiative)
            if initiative is None:
                initiative = _roll_initiative(step, who, self.entry)
            if step[who].group:
                of_group[step[who].group] = initiative
            place(step, who, initiative)
            step.say(f"{step[who].name} is at {number(initiative)}", who, kind="table", rule="S1")


class Move(Action):
    who: tuple[int, ...]
    before: int | None
    """The creature to stand ahead of; None for last."""

    def label(self, table: Table) -> str:
        return f"move {whom(table, self.who)} in the order"

    def perform(self, step: Step) -> None:
        for who in (*self.who, *filter(None, [self.before])):
            _require_in_order(step[who])
        order, moving = step.table.order, set(self.who)
        cut = len(order) if self.before is None else order.index(self.before)
        moved = [who for who in order if who in moving]
        ahead = [who for who in order[:cut] if who not in moving]
        behind = [who for who in order[cut:] if who not in moving]
        if (new := (*ahead, *moved, *behind)) != order:
            step.change(order=new)
            text = f"{whom(step.table, self.who)} moved in the order"
            step.say(text, *moved, kind="table", rule="S2")


class Hide(Action):
    who: tuple[int, ...]
    hidden: bool = True

    def label(self, table: Table) -> str:
        return f"{'hide' if self.hidden else 'reveal'} {whom(table, self.who)}"

    def perform(self, step: Step) -> None:
        for who in self.who:
            step.update(who, hidden=self.hidden)
            state = "hidden" if self.hidden else "revealed"
            step.say(f"{step[who].name} is {state}", who, kind="table")
