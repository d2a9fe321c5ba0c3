"""What a step up would do to a character's rolls and pools (A1, A2)."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from statistics import median_low
from typing import NamedTuple

from tablekeep_rules.dice.odds import chance_to_reach
from tablekeep_rules.dice.roll import Roll
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find, fold
from tablekeep_rules.ruleset.model import TRAINING_LIMIT, Mechanic, Ruleset
from tablekeep_rules.sheet import ranks
from tablekeep_rules.sheet.abilities import roll_words, usables, worked_out
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.fresh import rested
from tablekeep_rules.sheet.model import Ability, Gear, Sheet
from tablekeep_rules.sheet.parts import Part
from tablekeep_rules.sheet.prices import Offer, bought
from tablekeep_rules.sheet.rolls import plan_roll
from tablekeep_rules.sheet.situation import PLAIN
from tablekeep_rules.wording import Number


class Rolled(NamedTuple):
    """Something that a character rolls."""

    title: str
    names: tuple[str, ...]
    words: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    dc: int | None = None
    """An ability's own."""
    own: bool = True
    """It is on the sheet, where a plain check is not."""

    def by(self, character: Character) -> Roll:
        situation = PLAIN.plus(*self.words)
        return plan_roll(character, self.names, situation, abilities=self.abilities).roll


class RollProspect(NamedTuple):
    title: str
    before: Roll
    after: Roll
    dc: int | None = None
    own: bool = True

    def chances(self, dc: int, ruleset: Ruleset) -> tuple[Fraction, Fraction]:
        needed = ruleset.needed(dc)
        return chance_to_reach(self.before, needed), chance_to_reach(self.after, needed)


class Growth(NamedTuple):
    name: str
    before: Number
    after: Number


def usual_dc(ruleset: Ruleset) -> int:
    """Ours: one that a beginner, at rank 1 or Tier 1, passes a little less than half the time."""
    die = ranks.die_of(1) if ruleset.has(Mechanic.NODES) else ranks.TIER_DIE
    return die // 2 + 2 - ruleset.needed(0)


def rolled_for(character: Character, part: Part, handle: str) -> Rolled | None:
    """The attack of the weapon with that handle, or an ability's roll. None if it has neither."""
    item, parent = part.item, part.parent
    if isinstance(item, Gear):
        usual = () if item.roll else character.ruleset.roles.attack
        return Rolled(item.name, (*usual, handle), ("attack",)) if item.is_weapon else None
    if not item.roll:
        return None
    own: Ability = worked_out(character, item, parent)
    tags = (*parent.tags, *item.tags) if parent else item.tags
    words = roll_words(replace(item, tags=tags), item.target == "other")
    title = parent.name if isinstance(parent, Gear) else item.name
    abilities = (item.name, parent.name if parent else "")
    dc = own.dc if isinstance(own.dc, int) else None
    return Rolled(title, own.roll, words, abilities, dc)


def own_rolls(character: Character) -> Iterator[Rolled]:
    """The likeliest first: what is wielded, abilities, the defense, then the rest of the gear."""
    carried = [(handle, item) for handle, item in character.gear.items() if item.count]
    wielded = [(Part(item), handle) for handle, item in carried if item.wielded]
    spare = [(Part(item), handle) for handle, item in carried if not item.wielded]
    uses = usables(character)
    known = [(one.part, one.handle) for one in uses if one.section == "abilities"]
    lent = [(one.part, one.handle) for one in uses if one.item and one.part.parent]
    yield from filter(None, (rolled_for(character, *one) for one in (*wielded, *known)))
    yield Rolled("Defense", character.usual_defense, ("defense",))
    yield from filter(None, (rolled_for(character, *one) for one in (*spare, *lent)))


def _totals(character: Character) -> dict[str, Number]:
    totals: dict[str, Number] = {pool.name: pool.total for pool in character.pools}
    totals |= {rule.name: character.values[rule.name].amount for rule in character.ruleset.values}
    return totals | {TRAINING_LIMIT: character.sheet.training_limit}


class Prospects:
    """For the character at rest, as a step outlasts any wound. Each is worked out when asked."""

    def __init__(
        self, character: Character, step: Callable[[Sheet, Offer], Sheet] = bought
    ) -> None:
        self.character = character.with_sheet(rested(character.sheet))
        self._step = step
        self._after: dict[Offer, Character] = {}

    def after(self, offer: Offer) -> Character:
        """The same, where a sheet can hold no higher rank."""
        if offer not in self._after:
            now = self._after[offer] = self.character
            with suppress(Refusal):
                self._after[offer] = Character(self._step(now.sheet, offer), now.ruleset)
        return self._after[offer]

    def growth(self, offer: Offer) -> list[Growth]:
        """The pools and values that would change."""
        before, after = _totals(self.character), _totals(self.after(offer))
        found = (Growth(name, before.get(name, 0), total) for name, total in after.items())
        return [one for one in found if one.before != one.after]

    def rolls(self, offer: Offer) -> Iterator[RollProspect]:
        """The sheet's own rolls that hold it, the likeliest first, and then plain checks."""
        for rolled in (*self._holding.get(fold(offer.name), ()), *self._checks(offer)):
            with suppress(Refusal):
                after = rolled.by(self.after(offer))
                before = self._untrained(rolled, offer).by(self.character)
                yield RollProspect(rolled.title, before, after, rolled.dc, rolled.own)

    def _untrained(self, rolled: Rolled, offer: Offer) -> Rolled:
        """A name that the ruleset does not list cannot be rolled until it is learned."""
        if not offer.new or find(self.character.ruleset.skills, offer.name):
            return rolled
        return rolled._replace(names=tuple(n for n in rolled.names if fold(n) != fold(offer.name)))

    @cached_property
    def _holding(self) -> dict[str, list[Rolled]]:
        found = defaultdict(list)
        for rolled in own_rolls(self.character):
            items = filter(None, map(self.character.gear.get, rolled.names))
            names = (*rolled.names, *(name for item in items for name in item.roll))
            for name in dict.fromkeys(map(fold, names)):
                found[name].append(rolled)
        return found

    def _checks(self, offer: Offer) -> Iterator[Rolled]:
        """No rule ties a skill to an attribute, so it first joins the die of a middling one."""
        attributes = [node for node in self.character.nodes if node.section == "attributes"]
        if offer.part in ("attributes", "tiers") or not attributes:
            yield Rolled("by itself", (offer.name,), own=False)
            return
        die = median_low(node.die for node in attributes)
        yield Rolled(f"with a d{die} attribute", (f"1d{die}", offer.name), own=False)
        best = max(attributes, key=lambda node: node.rank)
        if (best.die, best.modifier) != (die, 0):
            yield Rolled(f"with {best.name}", (best.handle, offer.name), own=False)
