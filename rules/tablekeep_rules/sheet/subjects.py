"""What an effect may modify, and the tags that a creature's effects name."""

from tablekeep_rules.names import fold
from tablekeep_rules.ruleset.faults import names_in
from tablekeep_rules.ruleset.language.effects import ROLLING_MOMENTS
from tablekeep_rules.ruleset.language.kinds import ANY_DAMAGE, PHYSICAL, on_damage, on_rolls
from tablekeep_rules.ruleset.language.quantities import formulas_in, tag_in
from tablekeep_rules.ruleset.model import BUILT_IN_VALUES
from tablekeep_rules.sheet.abilities import abilities_of
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.parts import parts_of
from tablekeep_rules.sheet.situation import WORDS

TAGS = (
    *("all", "attack", "defense", "mobility", "manifest", "physical", "initiative"),
    *("physical attack", "physical defense", "reaction"),
)


def _own_names(character: Character) -> list[str]:
    """Its abilities and weapons, and their tags."""
    names = [*abilities_of(character), *(g.name for g in character.sheet.gear if g.is_weapon)]
    return names + [tag for part in parts_of(character.sheet) for tag in part.item.tags]


def _rolled(character: Character) -> list[str]:
    """What a roll is known by without anybody's saying so."""
    ruleset, dice = character.ruleset, names_in(character.nodes, character.tiers)
    return [*TAGS, *dice, *ruleset.lines, *ruleset.groups, *_own_names(character)]


def subjects(character: Character) -> tuple[list[str], list[str]]:
    """Numbers on the sheet, then kinds of roll."""
    numbers = [name for pool in character.pools for name in (pool.name, *pool.rule.aliases)]
    numbers += (*names_in(character.nodes, character.tiers), *character.values, *BUILT_IN_VALUES)
    rolled = [*_rolled(character), *names_in(character.ruleset.skills)]
    return numbers, ["rolls", *(f"{name} rolls" for name in dict.fromkeys(rolled))]


def damage_subjects(character: Character) -> list[str]:
    kinds = [PHYSICAL, *names_in(character.ruleset.damage_types), *_own_names(character)]
    return [ANY_DAMAGE, *(f"{name} damage" for name in dict.fromkeys(kinds))]


def dc_subjects(character: Character) -> list[str]:
    word = character.ruleset.words.dc
    return [word, *(f"{name} {word}" for name in dict.fromkeys(_own_names(character)))]


def _asked_tags(character: Character) -> list[str]:
    """Those that its triggers and reactions look for in its own rolls, as in "With Social"."""
    if character.listens_for.isdisjoint(ROLLING_MOMENTS):
        return []
    items = (*(p.item for p in parts_of(character.sheet)), *(h.effect for h in character.acting))
    asking = tuple(one for one in items if getattr(one, "when", None) in ROLLING_MOMENTS)
    return [tag_in(name) for formula in formulas_in(asking) for name in formula.names]


def named_tags(character: Character) -> list[str]:
    """Each word that its effects put before "rolls" or "damage", or that a condition hinders."""
    effects = (held.effect for held in character.effects if held.active)
    named = [e.modifies.rpartition(" ")[0].strip() for e in effects if on_rolls(e) or on_damage(e)]
    named += (tag for held in character.conditions for tag in held.rule.hinders)
    named += _asked_tags(character)
    return list({fold(tag): tag for tag in named if tag}.values())


def tags_to_offer(character: Character) -> list[str]:
    """Those of `named_tags` that only a person can tell to apply."""
    if not (named := named_tags(character)):
        return []
    ruleset = character.ruleset
    known = [*_rolled(character), *names_in(ruleset.damage_types, character.sheet.gear), *WORDS]
    told = {*map(fold, known), "against-physical", fold(ruleset.words.initiative)}
    return [tag for tag in named if fold(tag) not in told]
