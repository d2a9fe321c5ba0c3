"""What a character can use, and each ability and item with its numbers worked out (V7, V8)."""

from collections.abc import Container
from typing import Any, Literal, NamedTuple

from tablekeep_rules.errors import Refusal
from tablekeep_rules.frozen import changed
from tablekeep_rules.names import complete, fold, pick, plain
from tablekeep_rules.ruleset.language.context import CHOSEN
from tablekeep_rules.ruleset.language.effects import effects_with_choice
from tablekeep_rules.ruleset.language.kinds import DC_WORDS
from tablekeep_rules.ruleset.language.outcomes import with_choice
from tablekeep_rules.ruleset.language.quantities import (
    LEVEL,
    naming,
    whole,
    worked,
    worked_distance,
    worked_pool,
)
from tablekeep_rules.ruleset.terms import PartLookup
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.effects import Value, modified
from tablekeep_rules.sheet.holding import changes_the_sheet
from tablekeep_rules.sheet.model import Ability, Gear
from tablekeep_rules.sheet.parts import Entry, Part
from tablekeep_rules.sheet.remembering import remembered_for_rolls
from tablekeep_rules.wording import listed


class Usable(NamedTuple):
    """An ability, an action of an ability or item, or an item that is used by itself."""

    handle: str
    """Its full name, as in "Tonic: Drink"."""
    part: Part
    section: Literal["abilities", "gear"]
    entry: int
    action: int | None = None

    @property
    def parent(self) -> str:
        return self.part.parent.name if self.part.parent else ""

    @property
    def item(self) -> Gear | None:
        owner = self.part.parent or self.part.item
        return owner if isinstance(owner, Gear) else None

    @property
    def title(self) -> str:
        """What an item's action goes by in play. Nothing for any other."""
        if not (self.item and self.parent):
            return ""
        return f"{self.parent}: {self.part.item.name}" if self.item.actions[1:] else self.parent

    @property
    def written(self) -> Ability:
        item = self.part.item
        return item if isinstance(item, Ability) else Ability(item.name, item.text, does=item.does)

    @property
    def ability(self) -> Ability:
        """With its parent's level and tags, and the Lock's choice in place of `chosen`."""
        owner, own = self.part.parent or self.part.item, self.written
        tags = tuple(dict.fromkeys((*owner.tags, *own.tags)))
        return changed(own, level=self.part.level, tags=tags, **_choices(own, self.part.chosen))


def roll_words(ability: Ability, at_another: bool) -> tuple[str, ...]:
    """The situation that its own roll is made in."""
    words = [*map(fold, ability.tags), *["reaction"] * bool(ability.when)]
    return (*words, *["attack"] * (ability.harms and at_another))


def _choices(item: Ability | Gear, chosen: tuple[str, ...]) -> dict[str, Any]:
    if not chosen:
        return {}
    made: dict[str, Any] = {
        key: with_choice(getattr(item, key), chosen) for key in ("does", "on_miss")
    }
    made["passive"] = effects_with_choice(item.passive, chosen)
    made["type"] = chosen[0] if fold(item.type) == CHOSEN else item.type
    if isinstance(item, Ability):
        made["effects"] = effects_with_choice(item.effects, chosen)
    return made


@remembered_for_rolls
def usables(character: Character) -> list[Usable]:
    """In the sheet's order: each ability with its sub-actions, then what items offer."""
    found: list[Usable] = []
    section: Literal["abilities", "gear"]
    for section in ("abilities", "gear"):
        for entry, (handle, item) in enumerate(getattr(character, section).items()):
            away = section == "gear" and entry in character.packed_away
            if section == "abilities" or item.is_used_itself:
                found.append(Usable(handle, Part(item, None, away), section, entry))
            for n, action in enumerate(item.actions):
                part = Part(action, item, away)
                found.append(Usable(f"{handle}: {action.name}", part, section, entry, n))
    return found


@remembered_for_rolls
def abilities_of(character: Character) -> dict[str, Usable]:
    """By every name that it goes by.

    An action is "Parent: Action", and also plain "Action" where that name is free. An item's name
    stands for its only action. A name that two share means the first ability, or the item at hand.
    """
    everything = usables(character)
    named: dict[str, Usable] = {}
    for one in everything:
        if one.section == "abilities" and one.action is None:
            named.setdefault(one.part.item.name, one)
            named[one.handle] = one
    for one in sorted(everything, key=lambda one: bool(one.item and not one.item.count)):
        name, item = one.part.item.name, one.item
        names = [name, *([f"{one.parent}: {name}"] if one.parent else []), one.handle]
        if item and len(item.actions) == 1:
            names += item.name, one.handle.removesuffix(f": {name}")
        for name in names:
            named.setdefault(name, one)
    return named


@remembered_for_rolls
def pick_usable(character: Character, typed: str) -> Usable:
    """By any unambiguous start of its name; abilities come before items."""
    known = abilities_of(character)
    own = [name for name, one in known.items() if one.section == "abilities"]
    if (
        (item := character.item(typed))
        and fold(typed) not in map(fold, known)
        and not complete(typed, own)
    ):
        if item.actions:
            actions = listed([f"“{item.name}: {one.name}”" for one in item.actions], "or")
            raise Refusal(f"{item.name} has several actions. Use {actions}.")
        how = "Attack with it." if item.is_weapon else "Edit it to give it an action."
        raise Refusal(f"{item.name} has nothing to use. {how}")
    # An action's several names do not make its start ambiguous.
    items = {one.handle: name for name, one in known.items() if one.item and _starts(name, typed)}
    exact = [name for name in known if plain(name) == plain(typed)]
    missing = f"{character.name} has no ability called"
    return known[pick(typed, own, exact or [*items.values()] or known, missing=missing)]


def _starts(name: str, typed: str) -> bool:
    return plain(name).startswith(plain(typed))


def lookup_of(character: Character, part: Part) -> PartLookup:
    """Its Level and its user's values. What only a use can tell stays open."""
    return naming({LEVEL: character.level_of(part)}, character.amount)


def dc_under_effects(character: Character, part: Part, dc: int) -> int:
    """That of one of its own abilities, under effects such as one on "Spell DL"."""
    owners = filter(None, (part.item, part.parent))
    names = ["", *(f"{word} " for owner in owners for word in (owner.name, *owner.tags))]
    effects = character.effects_on(*(name + word for name in names for word in DC_WORDS))
    return int(modified(Value(dc), effects).amount)


def reach_of(character: Character, item: Gear) -> str:
    """Its range, which may be written like "3 + Level spaces"."""
    return worked_distance(item.range, lookup_of(character, Part(item)))


def as_attack(item: Gear) -> Ability:
    """What a weapon brings to a hit."""
    own = changed(item, **_choices(item, Part(item).chosen))
    return Ability(
        own.name,
        level=Part(item).level,
        tags=own.tags,
        damage=own.damage or 0,
        type=own.type,
        does=own.does,
        on_miss=own.on_miss,
    )


def uses_left(character: Character, part: Part) -> tuple[int, int] | None:
    """How many uses are left, and of how many. None where there is no limit."""
    ability = part.item
    if not isinstance(ability, Ability) or ability.uses is None:
        return None
    if not character.can_work_out(ability.uses):  # such as “unlimited”, which format 1 allowed
        return None
    total = max(whole(worked(ability.uses, lookup_of(character, part))), 0)
    return max(total - ability.used, 0), total


def renewed(items: tuple[Entry, ...], periods: Container[str]) -> tuple[Entry, ...]:
    """With the uses given back that come back in those periods."""

    def renew(item: Any) -> Any:
        item = changed(item, actions=renewed(item.actions, periods)) if item.actions else item
        return changed(item, used=0) if getattr(item, "used", 0) and item.per in periods else item

    return tuple(map(renew, items))


def picks_left(character: Character, part: Part) -> int:
    """How many options of its Lock it may still choose without being learned again."""
    if not (lock := part.item.lock):
        return 0
    picks = max(whole(worked(lock.picks, lookup_of(character, part))), 1)
    return max(min(picks - len(lock.chosen), len(lock.open_options)), 0)


def worked_out(character: Character, item: Entry, parent: Ability | Gear | None = None) -> Entry:
    """As the sheet shows it: each formula as far as it is known before a use."""
    part = Part(item, parent)
    lookup = lookup_of(character, part)
    on_base = naming({LEVEL: character.level_of(part)}, character.base_amount)
    own: Any = changed(item, **_choices(item, part.chosen))
    made: dict[str, Any] = {
        "actions": tuple(worked_out(character, action, item) for action in item.actions),
        "passive": tuple(
            e.worked(on_base if changes_the_sheet(e) else lookup) for e in own.passive
        ),
        "grants": worked(own.grants, on_base),
        "roll": worked_pool(own.roll, lookup),
    }
    if isinstance(item, Gear):
        made["armour"] = character.armour_of(item)
        made["range"] = worked_distance(item.range, lookup)
    else:
        known = item.level is not None and character.can_work_out(item.level)
        made["level"] = character.level_of(part) if known else item.level
        made["defense"] = worked_pool(own.defense, lookup)
        if isinstance(dc := worked(own.dc, lookup), int):
            made["dc"] = dc_under_effects(character, part, dc)
        made |= {key: worked_distance(getattr(own, key), lookup) for key in ("range", "area")}
    result: Entry = changed(worked(changed(own, actions=()), lookup), **made)
    return result
