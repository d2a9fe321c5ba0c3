"""What to ask about a roll that waits for the GM's number (R12)."""

from typing import NamedTuple

from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.headings import pool_text
from tablekeep_rules.table.combat.hearing import RULE, name_of, topic_of
from tablekeep_rules.table.core.events import Event
from tablekeep_rules.table.core.state import Creature, OpenRoll, Table
from tablekeep_rules.table.rolls.open_rolls import judged
from tablekeep_rules.table.rolls.rolling import outcome_text
from tablekeep_rules.wording import count, number


class Prompt(NamedTuple):
    title: str
    figure: str
    """What the number stands for."""
    yes: str
    no: str
    advice: str


def asked_about(table: Table) -> OpenRoll | None:
    """The latest. Whoever rolls a check for an NPC is the one who knows its DC."""
    for roll in reversed(table.open_rolls):
        if roll.form != "check" or table[roll.who].is_pc or roll.who in table.owners:
            return roll
    return None


def prompt(table: Table, roll: OpenRoll) -> Prompt:
    creature, hits = table[roll.who], bool(topic_of(roll))
    words = creature.ruleset.words
    figure = words.dc if not roll.contested else "Defense" if hits else "Result"
    yes, no = ("Won", "Lost") if roll.form == "contest" else ("It worked", "It failed")
    yes, no = ("It hit", "It missed") if hits else (yes, no)
    whose = f"{creature.name}'s " * (len(table.playing) > 1)
    title = f"{whose}{name_of(roll)}: {number(roll.outcome.result)}"
    theirs = pool_text(roll.delivery.ability.defense) if roll.delivery and roll.contested else ""
    advice = f"Type {f'their {theirs}' if theirs else 'it'} and press Enter, or just play on."
    if roll.holds:
        advice = f"It takes effect once you have the {words.gm}'s answer."
    return Prompt(title, figure, yes, no, advice if roll.tied is None else _tie(creature, roll))


def _tie(creature: Creature, open_roll: OpenRoll) -> str:
    """The tie-breaks of R8, as far as one side of them is known."""
    roll, ruleset = open_roll.outcome.roll, creature.ruleset
    unit = "node" if ruleset.has(Mechanic.NODES) else "Tier"
    if not roll.pc:
        return f"A tie. It goes to the higher boon, then to more {unit}s, then to a PC."
    if roll.level > 1:
        return "A tie. With a greater boon, you win it against any NPC."
    unless = f"a boon, or more than {count(roll.nodes, unit)} in its roll"
    return f"A tie. You win it unless the NPC has {'a greater boon' if roll.level > 0 else unless}."


def as_event(table: Table, roll: OpenRoll, told: int | None = None) -> Event:
    """To show its dice after a restart, or how it would fare against the number `told`."""
    text = f"{table[roll.who].name}'s {name_of(roll)}: {outcome_text(roll.outcome)}"
    result = judged(table, roll, told)
    return Event("roll", text, rule=RULE, secret=roll.secret, result=result, topic=topic_of(roll))
