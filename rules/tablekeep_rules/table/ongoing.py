"""Effects that last: counting them down, and ending them (S4, S8)."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.sheet.effects import effect_text
from tablekeep_rules.sheet.model import Effect
from tablekeep_rules.table.secrecy import source_of
from tablekeep_rules.table.state import Table, Working
from tablekeep_rules.table.step import Action, Step, whom
from tablekeep_rules.wording import count


def _rewrite(step: Step, working: Working, change: Callable[[Effect], Effect | None]) -> None:
    for who in working.targets:
        if who in step.table.creatures:
            effects = (
                change(e) if e.token == working.token else e for e in step[who].sheet.effects
            )
            step.write(who, effects=tuple(effect for effect in effects if effect))


def set_rounds(step: Step, working: Working, rounds: int | None) -> None:
    step.put_working(replace(working, rounds=rounds))
    _rewrite(step, working, lambda effect: replace(effect, rounds=rounds))


def end(step: Step, working: Working, how: str, rule: str) -> None:
    """Ends a cast, or all that it landed, logging "<creator>'s <ability> <how>"."""
    step.drop_working(working)
    _rewrite(step, working, lambda _: None)
    text = f"{step[working.creator].name}'s {working.name} {how}"
    step.say(text, working.creator, *working.targets, rule=rule)


def _counts_on_holder(table: Table, effect: Effect, holder: int) -> bool:
    """Only if its creator has no turns to count it on. The holders of one use count as one."""
    working = table.working(effect.token) if effect.token else None
    if working is None:
        return True
    if not table.round or table.in_sequence(working.creator):
        return False
    return holder == next(filter(table.in_sequence, working.targets), holder)


def count_down(step: Step, who: int, rounds: int = 1) -> None:
    """As a turn starts: what the creature created, and what it holds from nobody here."""
    for working in step.table.workings_of(who):
        if working.stage != "landed":
            continue
        if working.fresh:
            working = replace(working, fresh=False)
            step.put_working(working)
        if working.rounds is None:
            continue
        if working.rounds > rounds or working.ability.upkeep:
            set_rounds(step, working, max(working.rounds - rounds, 0))
        else:
            end(step, working, "runs out", "S4")
    creature = step[who]
    kept, ended = [], []
    for effect in creature.sheet.effects:
        if effect.rounds is None or not _counts_on_holder(step.table, effect, who):
            kept.append(effect)
        elif effect.rounds > rounds:
            kept.append(replace(effect, rounds=effect.rounds - rounds))
        else:
            ended.append(effect)
    if creature.sheet.effects:
        step.write(who, effects=tuple(kept))
    for effect in {(effect.name, effect.token): effect for effect in ended}.values():
        if shared := step.table.working(effect.token):
            end(step, shared, "runs out", "S4")
        else:
            text, source = (
                f"{effect.name} on {creature.name} runs out",
                source_of(step.table, effect),
            )
            step.say(text, who, rule="S4", bare="" if source.secret else None, source=source)


def drop_subjectless(step: Step) -> None:
    """A working goes with its creator, or with the last creature that holds its effects."""
    for working in step.table.workings:
        if working.creator not in step.table.creatures:
            step.drop_working(working)
        elif working.stage == "landed" and not working.elsewhere:
            holders = [step[who] for who in working.targets if who in step.table.creatures]
            held = [e for c in holders for e in c.sheet.effects if e.token == working.token]
            if not (held if working.ability.effects else holders):
                end(step, working, "ends, with nobody left under it", "S4")
            elif changed := [e.rounds for e in held if e.rounds != working.rounds]:
                # Somebody edited one of its effects, and the rest follow.
                set_rounds(step, working, changed[0])


def working_of(table: Table, token: str) -> Working:
    working = table.working(token)
    if working is None:
        raise Refusal("That ability has already ended.")
    return working


class Cease(Action):
    token: str
    ruling: bool = False
    """The GM ends it, whenever it began."""

    def label(self, table: Table) -> str:
        return f"Cease {working_of(table, self.token).name}"

    def perform(self, step: Step) -> None:
        working = working_of(step.table, self.token)
        creator = step[working.creator]
        if self.ruling:
            step.say(f"{working.name} ends now", creator.id, kind="ruling", rule="S8")
        elif working.fresh and step.table.in_sequence(creator.id):
            raise Refusal(f"{creator.name} can Cease {working.name} once their next turn begins.")
        end(step, working, "ends, as its user Ceases it", "S8")


class SetDuration(Action):
    """A ruling: a cast's turns still to go, or a landed ability's rounds (None: until ceased)."""

    token: str
    left: int | None

    def label(self, table: Table) -> str:
        return f"set the duration of {working_of(table, self.token).name}"

    def perform(self, step: Step) -> None:
        working = working_of(step.table, self.token)
        if working.stage == "casting":
            turns = limits.within(self.left or 0, 1, limits.NUMBER, "The number of turns")
            step.put_working(replace(working, turns=turns))
            text = f"takes effect in {count(turns, 'turn')}"
        elif self.left is None:
            set_rounds(step, working, None)
            text = "lasts until ceased"
        else:
            least = 0 if working.ability.upkeep else 1
            set_rounds(step, working, limits.within(self.left, least, limits.NUMBER, "Rounds"))
            text = f"has {count(self.left, 'round')} left"
        step.say(f"{working.name} {text}", working.creator, kind="ruling", rule="S4")


class AddEffect(Action):
    """A quick effect that stands alone, named for what it modifies."""

    who: tuple[int, ...]
    modifies: str
    add: int
    rounds: int | None = None

    def label(self, table: Table) -> str:
        return f"put an effect on {whom(table, self.who)}"

    def perform(self, step: Step) -> None:
        limits.within(self.add, -limits.NUMBER, limits.NUMBER, "The amount")
        if self.rounds is not None:
            limits.within(self.rounds, 1, limits.NUMBER, "The number of rounds")
        if not self.modifies.strip():
            raise Refusal("Say what the effect modifies.")
        name = self.modifies.strip()
        effect = Effect(name, name, Fraction(self.add), rounds=self.rounds, alone=True)
        lasting = f" for {count(self.rounds, 'round')}" if self.rounds else ""
        for who in self.who:
            step.write(who, effects=(*step[who].sheet.effects, effect))
            step.say(f"{step[who].name} has {effect_text(effect)}{lasting}", who, rule="V1")
