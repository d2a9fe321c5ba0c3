"""The fields of an ability, with its sub-actions, and of a piece of gear."""

from fractions import Fraction
from functools import partial
from typing import Any

from tablekeep_gui.features.sheet.editors import lists
from tablekeep_gui.ui.controls import button, row
from tablekeep_gui.ui.fields.choices import Choice, Tick
from tablekeep_gui.ui.fields.field import REQUIRED, Compound, Fields, changed
from tablekeep_gui.ui.fields.lists import ListField
from tablekeep_gui.ui.fields.typed import Prose, exact, names, rank, whole, word
from tablekeep_gui.ui.forms.fields_dialog import FieldsDialog
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Ability, Gear

WIDE = 680
_TARGETS = {"self": "Its user", "other": "Somebody else"}


def dice_names(character: Character) -> list[str]:
    groups = (character.nodes, character.tiers, character.ruleset.skills)
    return [named.name for group in groups for named in group]


def _damage_fields(character: Character, item: Ability | Gear) -> Fields:
    types = (rule.name for rule in character.ruleset.damage_types)
    return {
        "damage": whole("Damage", item.damage),
        "type": word("Damage type", item.type, types, short=True),
    }


def ability_fields(character: Character, ability: Ability, *, nested: bool = False) -> Fields:
    ruleset, dice = character.ruleset, dice_names(character)
    pools = [name for pool in character.pools for name in (pool.name, *pool.rule.aliases)]
    example = f"like {', '.join(dice[:2])}"
    fields: Fields = {
        "name": word("Name", ability.name, blank=REQUIRED),
        "text": Prose("Text", ability.text),
        "cost": lists.amounts("Cost", ability.cost, "a cost", pools),
        "roll": names("Roll", ability.roll, dice, hint=example, short=True),
        "defense": names("Defense", ability.defense, dice, hint="what a target rolls", short=True),
        "target": Choice("Target", _TARGETS, ability.target),
        "dc": whole(ruleset.words.dc, ability.dc, hint="when nobody defends"),
        **_damage_fields(character, ability),
        "duration": whole("Rounds", ability.duration, hint="until ceased"),
    }
    if ruleset.has(Mechanic.UPKEEP) or ability.upkeep:
        attributes = {"": "None"} | {name: f"On {name}" for name in ruleset.roles.upkeep}
        fields["upkeep"] = Choice("Upkeep", attributes, ability.upkeep)
    always = "an effect that always applies"
    fields |= {
        "body_parts": names("Body parts", ability.body_parts, (), hint="like one hand, voice"),
        "effects": lists.effects("On use", ability.effects, "an effect on its target", character),
        "passive": lists.effects("Passive", ability.passive, always, character),
        "grants": lists.amounts("Grants", ability.grants, "a pool that it grants", pools),
        "lock": lists.lock_field(ability.lock, character),
    }
    if not nested or ability.actions:
        make, new = partial(SubAction, character), Ability("")
        fields["actions"] = ListField("Sub-actions", ability.actions, "a sub-action", make, new)
    return fields


class SubAction(Compound):
    """Its name here, and the rest in a form of its own."""

    def __init__(self, character: Character, action: Ability) -> None:
        self._character, self._action = character, action
        self.name = word("Sub-action", action.name, blank=REQUIRED, hint="Name")
        layout = row(self.name, button("Edit…", self._edit))
        super().__init__("Sub-action", action, layout)

    def _edit(self) -> None:
        fields = ability_fields(self._character, self._action, nested=True)
        del fields["name"]

        def keep(form: FieldsDialog) -> None:
            self._action = changed(self._action, form.fields)

        title = self.name.text() or "Sub-action"
        FieldsDialog(self, title, fields, keep, verb="Done", rule="V4", width=WIDE)

    def value(self) -> Any:
        return changed(self._action, {"name": self.name})


def gear_fields(character: Character, item: Gear) -> Fields:
    ruleset, dice = character.ruleset, dice_names(character)
    fields: Fields = {
        "name": word("Name", item.name, blank=REQUIRED),
        "text": Prose("Text", item.text),
    }
    if ruleset.has(Mechanic.NODES) or item.rank is not None:
        fields["rank"] = rank(item.rank, blank=None)
    hint = "what a weapon is used with"
    fields |= {
        "roll": names("Roll", item.roll, dice, hint=hint, short="rank" in fields),
        **_damage_fields(character, item),
        "range": word("Range", item.range, hint="like 60m or 200 ft", short=True),
        "armour": whole("Armour", item.armour, 0),
        "bulk": exact("Bulk of each", item.bulk, Fraction(0)),
        "count": whole("Count", item.count, 1),
        "equipped": Tick("Worn or at hand", item.equipped, "Equipped"),
        "wielded": Tick("Held, ready to use", item.wielded, "Wielded"),
    }
    if ruleset.options.armour == "total" or item.absorbed:
        fields["absorbed"] = whole("Absorbed", item.absorbed, 0)
    return fields | {
        "passive": lists.effects("Passive", item.passive, "an effect while equipped", character),
        "lock": lists.lock_field(item.lock, character),
    }
