"""What armour, resistance and shields take off damage (K9, V10)."""

from collections.abc import Iterable
from typing import NamedTuple

from tablekeep_rules.names import find, fold, same
from tablekeep_rules.ruleset.language.kinds import ANY_DAMAGE, IMMUNE, PHYSICAL, Shield
from tablekeep_rules.ruleset.model import ARMOUR
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.remembering import remembered_for_rolls

INJURES_ON = 3


def damage_subjects_for(character: Character, kind: str, names: Iterable[str]) -> set[str]:
    """What an effect may modify to change damage of that type, from something of those names."""
    words = (*filter(None, names), *type_words(character, kind))
    return {"damage", "all damage", *(f"{fold(word)} damage" for word in words)}


@remembered_for_rolls
def type_words(character: Character, kind: str) -> list[str]:
    """All that damage of that type goes by, as `resist` and `modifies` may name it."""
    ruleset, rule = character.ruleset, character.damage_type(kind)
    words = [kind or rule.name, rule.pool]
    if not kind or find(ruleset.damage_types, kind) or character.pool(kind):
        words += [rule.name, *[PHYSICAL] * rule.physical]
        words += [ruleset.roles.usual_damage] * same(rule.pool, ruleset.roles.health)
    pool = character.pool(rule.pool)
    return list(
        dict.fromkeys(map(fold, filter(None, [*words, *(pool.rule.aliases if pool else ())])))
    )


class Protection(NamedTuple):
    armour: int
    resistance: int
    shields: int

    @property
    def is_immune(self) -> bool:
        return self.resistance >= IMMUNE

    @property
    def face(self) -> int:
        """Where damage is dice, what each must show to injure."""
        return max(INJURES_ON + self.armour + self.resistance, 1)

    @property
    def after_dice(self) -> "Protection":
        """Injury is final, but for immunity and shields."""
        return Protection(0, IMMUNE * self.is_immune, self.shields)

    def against(self, points: int) -> "Protection":
        """How much of the points each takes. A weakness adds only to what passes the armour."""
        absorbed = min(self.armour, points)
        resisted = min(self.resistance, points - absorbed) if points > absorbed else 0
        return Protection(absorbed, resisted, min(self.shields, points - absorbed - resisted))

    def notes(self) -> list[str]:
        """Of what `against` gives."""
        by = self.resistance
        resisted = f"{by} resisted" if by > 0 else f"{-by} more from a weakness"
        parts = (
            (self.armour, f"{self.armour} absorbed"),
            (by, resisted),
            (self.shields, f"{self.shields} shielded"),
        )
        return [words for amount, words in parts if amount]


@remembered_for_rolls
def protection(
    character: Character, kind: str, tags: tuple[str, ...] = (), direct: bool = True
) -> Protection:
    ruleset, rule = character.ruleset, character.damage_type(kind)
    stops = direct and ruleset.armour_counts and rule.armour
    armour = max(int(character.amount(ARMOUR)), 0) if stops else 0
    if not character.acting:
        return Protection(armour, 0, 0)
    resistance = character.resistance(ANY_DAMAGE, *type_words(character, kind), *tags)
    held = character.acting if same(rule.pool, ruleset.roles.health) else []
    return Protection(armour, resistance, sum(Shield.absorbs(one.effect, IMMUNE) for one in held))
