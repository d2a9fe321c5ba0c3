"""What an effect may modify."""

from tablekeep_rules.ruleset.model import BUILT_IN_VALUES
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.dice_pool import abilities_of

TAGS = ("all", "attack", "defense", "mobility", "manifest", "physical", "initiative")


def subjects(character: Character) -> tuple[list[str], list[str]]:
    """Numbers on the sheet, then kinds of roll."""
    ruleset = character.ruleset
    dice = [node.name for node in character.nodes] + [tier.name for tier in character.tiers]
    numbers = [name for pool in character.pools for name in (pool.name, *pool.rule.aliases)]
    numbers += (*dice, *character.values, *BUILT_IN_VALUES)
    rolled = [*TAGS, *dice, *ruleset.lines, *ruleset.groups, *abilities_of(character)]
    rolled += (item.name for item in character.sheet.gear if item.is_weapon)
    rolled += (skill.name for skill in ruleset.skills)
    return numbers, ["rolls", *(f"{name} rolls" for name in dict.fromkeys(rolled))]
