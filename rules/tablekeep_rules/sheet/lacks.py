"""The skills and domains that an ability or item counts on, and that a character lacks (R7)."""

from typing import Literal, NamedTuple

from tablekeep_rules.names import find, fold
from tablekeep_rules.ruleset.language.quantities import formulas_in, is_value_name, pool_dice
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.outfit import Pick, parts_in


class Lack(NamedTuple):
    name: str
    part: Literal["skills", "domains"] | None
    """What it can be learned as. Nothing can be under a ruleset with no nodes."""
    text: str


def lacks(character: Character, entry: Pick) -> list[Lack]:
    """A name that is none of the ruleset's skills is taken for a domain."""
    rolled = [name for part in parts_in(entry) for name in part.item.roll if not pool_dice(name)]
    counted = [n for formula in formulas_in(entry) for n in formula.names if is_value_name(n)]
    ruleset, found = character.ruleset, dict[str, Lack]()
    for name in (*rolled, *counted):
        if fold(name) in found or character.node(name) or character.tier(name):
            continue
        skill = find(ruleset.skills, name)
        if not skill and (character.item(name) or name in character.context.values):
            continue
        verb, so = "rolls", "it cannot be rolled"
        if name not in rolled:
            verb, so = "counts on", "that is 0" if skill else "it cannot be worked out"
        elif skill:
            so = "the roll has a greater penalty" if skill.specialised else "it has a die fewer"
        name = skill.name if skill else name
        text = f"{entry.name} {verb} {name}, which {character.name} lacks, so {so}."
        learnable = ruleset.has(Mechanic.NODES)
        found[fold(name)] = Lack(
            name, ("skills" if skill else "domains") if learnable else None, text
        )
    return list(found.values())
