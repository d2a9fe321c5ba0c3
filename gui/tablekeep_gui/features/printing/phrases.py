"""Words that several kinds of page share."""

import re
from collections.abc import Iterable

from tablekeep_rules.dice.roll import Roll
from tablekeep_rules.ruleset.model import ARMOUR
from tablekeep_rules.sheet.character import Character, Pool, RankedNode
from tablekeep_rules.sheet.effects import HeldEffect, time_left
from tablekeep_rules.sheet.headings import pool_text, shows_armour
from tablekeep_rules.sheet.in_words import held_text, is_worn, option_text
from tablekeep_rules.sheet.model import Lock
from tablekeep_rules.table.views.use_lines import UseLines
from tablekeep_rules.wording import number, signed


def dotted(*parts: str) -> str:
    """Unlike `wording.dotted`, it never leaves a dot at the start of a line."""
    return unbroken("\u00a0· ".join(filter(None, parts)))


def unbroken(words: str) -> str:
    """With each number kept on the line of the word that it counts."""
    return re.sub(r"(?<=\d) (?=[^\W\d])", "\u00a0", words)


def die_text(node: RankedNode) -> str:
    return f"d{node.die}{signed(node.modifier) if node.modifier else ''}"


def lock_text(lock: Lock) -> str:
    """The made choices with what they do, or else the options."""
    if not lock.chosen:
        return f"choose: {', '.join(option.name for option in lock.options)}"
    effects = {option.name: option_text(option) for option in lock.options}
    return ", ".join(f"{n} ({effects[n]})" if effects.get(n) else n for n in lock.chosen)


def effect_details(character: Character, held: HeldEffect) -> str:
    idle = "used up" if is_worn(character, held) else "suppressed"
    return dotted(held_text(held), time_left(held.effect), "" if held.active else idle)


def ongoing_effects(character: Character) -> list[HeldEffect]:
    """Passive ones print with their source, and so are left out unless they are worn."""
    return [
        held
        for held in character.effects
        if held.index is not None or (is_worn(character, held) and not held.condition)
    ]


def fighting_facts(character: Character) -> list[tuple[str, str]]:
    """What is asked for in every fight, then the ruleset's values, each with its label.

    The sums of groups are left out, as they print beside their Tiers.
    """
    ruleset, armour = character.ruleset, character.value(ARMOUR).amount
    facts = [
        (ruleset.words.initiative, pool_text(ruleset.roles.initiative)),
        ("Defense", pool_text(character.usual_defense)),
        (ARMOUR, number(armour) if shows_armour(character) else ""),
        *((rule.name, number(character.value(rule.name).amount)) for rule in ruleset.values),
    ]
    return [(label, value) for label, value in facts if value]


def pool_figure(pool: Pool, of: str = " of ") -> str:
    return f"{pool.left}{of}{pool.total}" if pool.used else str(pool.total)


def pairs(facts: Iterable[tuple[str, str]]) -> str:
    """A short pair never breaks across lines."""
    texts = (f"{label} {value}" for label, value in facts)
    return dotted(*(text.replace(" ", "\u00a0") if len(text) < 30 else text for text in texts))


def pool_pairs(pools: Iterable[Pool]) -> str:
    return pairs((pool.name, pool_figure(pool)) for pool in pools)


def fighting_rolls(character: Character, lines: UseLines) -> dict[str, Roll | None]:
    """The dice of those `fighting_facts` that are rolls, by the same labels."""
    return {character.ruleset.words.initiative: lines.initiative, "Defense": lines.defense}
