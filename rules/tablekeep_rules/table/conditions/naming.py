"""Telling the players the name behind an alias, and keeping it from them again."""

from collections.abc import Iterator

from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import unnumbered
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.core.mechanic import MechanicRules
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.core.status import Offers, Status
from tablekeep_rules.table.core.step import Action, Step, whom


def with_copies(table: Table, who: tuple[int, ...]) -> tuple[int, ...]:
    """Those, and all others in play of the same kind and alias."""

    def kind(creature: Creature) -> tuple[str, str]:
        return unnumbered(creature.name), creature.sheet.alias

    kinds = {kind(table[one]) for one in who}
    return tuple(dict.fromkeys((*who, *(w for w, c in table.playing.items() if kind(c) in kinds))))


def _note_alias(step: Step, who: int) -> None:
    """From this line, whose number is the id, the players' export mends earlier lines too."""
    creature = step[who]
    text = f"The players know {creature.name} as {creature.alias}"
    facts = (creature.alias,)
    step.say(text, who, kind="table", numbers=(who,), bare="", topic="alias", facts=facts)


class Name(Action):
    """Reveals names, or hides them again. It passes over those that it would not change."""

    who: tuple[int, ...]
    named: bool = True

    def changing(self, table: Table) -> tuple[int, ...]:
        return tuple(w for w in self.who if table[w].alias and table[w].named != self.named)

    def label(self, table: Table) -> str:
        return f"{'reveal' if self.named else 'hide'} the name of {whom(table, self.who)}"

    def perform(self, step: Step) -> None:
        table = step.table
        if not any(table[who].alias for who in self.who):
            none = f"There is no alias for {whom(table, self.who)}"
            raise Refusal(f"{none}. Give one in Edit details.")
        if not (changing := self.changing(table)):
            state = "known to" if self.named else "kept from"
            raise Refusal(f"The name of {whom(table, self.who)} is {state} the players already.")
        for who in changing:
            step.update(who, named=self.named)
        for who in changing:
            if self.named:
                text = f"{step[who].alias} turns out to be {step[who].name}"
                step.say(text, who, topic="named")
            else:
                _note_alias(step, who)


def _offers(table: Table, who: int, _key: str) -> Offers:
    offers: Offers = {"Reveal the name": Name((who,))}
    every = Name(with_copies(table, (who,)))
    return offers | ({"Reveal the name of every copy": every} if every.changing(table)[1:] else {})


def _statuses(table: Table, creature: Creature) -> list[Status]:
    if not creature.is_disguised:
        return []
    text = f"as “{creature.alias}”"
    detail = "What the players know it as, until you reveal the name"
    return [
        Status(
            "alias",
            text,
            detail,
            "S2",
            creature.sheet.alias,
            offers=_offers,
            in_terminal=f"known {text}",
        )
    ]


def _follow_alias(step: Step, who: int, before: Character | None) -> None:
    creature = step[who]
    is_new = before and before.sheet.alias != creature.character.sheet.alias
    if is_new and creature.is_disguised and step.table.is_played(creature):
        _note_alias(step, who)


def _words_in_play(table: Table) -> Iterator[str]:
    """All that was worded earlier, and may yet go into a line."""
    for due in table.due:
        yield from (due.cause, due.delivery.ability.name if due.delivery else "")
    for use in table.workings:
        yield from (use.name, use.elsewhere)
    for owed in filter(None, (table.stakes, table.spoils)):
        yield from (item.name for bundle in owed.gear + owed.dropped_gear for item in bundle)
    yield from (roll.other for roll in table.open_rolls)
    yield from (effect.name for one in table.creatures.values() for effect in one.sheet.effects)


def _remember_departed(step: Step) -> None:
    table = step.table
    if table.unnamed or step.departed:
        left = {one.name: one.public_name for one in step.departed if one.is_disguised}
        if aliases := dict(table.unnamed) | left:
            words = "\n".join(_words_in_play(table))
            step.change(
                unnamed=tuple(one for one in aliases.items() if unnumbered(one[0]) in words)
            )


RULES = MechanicRules(
    settle_creature=_follow_alias, after_settling=_remember_departed, statuses=_statuses
)
