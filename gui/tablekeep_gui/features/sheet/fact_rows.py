"""The facts under a creature's name."""

from collections.abc import Iterator
from functools import partial

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.rows import Row
from tablekeep_rules.names import same
from tablekeep_rules.ruleset.model import ARMOUR, SIZE, TRAINING_LIMIT, Mechanic
from tablekeep_rules.sheet.headings import pool_text
from tablekeep_rules.sheet.model import KIND_TITLES
from tablekeep_rules.wording import number


def fact_rows(controller: SheetController) -> Iterator[Row]:
    character = controller.creature.character
    sheet, ruleset = character.sheet, character.ruleset

    def stated(title: str, field: str, value: str = "", *tip: str) -> Row:
        return Row(title, value=value, tip=tip, edit=partial(controller.edit_details, field))

    def worked_out(name: str, field: str = "") -> Row:
        value, title = character.value(name), name[:1].upper() + name[1:]
        edit = partial(controller.edit_details, field) if field else None
        tip = (f"{title} {number(value.amount)}", *value.reasons)
        return Row(title, value=number(value.amount), tip=tip, rule="V1", edit=edit)

    rules = f"Plays by {ruleset.title or ruleset.name}"
    yield stated(KIND_TITLES[sheet.kind], "kind", "", rules, sheet.frame and f"{sheet.frame} frame")
    if sheet.player:
        yield stated("Player", "player", sheet.player)
    if ruleset.has(Mechanic.TIERS):
        yield worked_out(TRAINING_LIMIT, "training_limit")
    if sheet.size or character.value(SIZE).amount:
        yield worked_out(SIZE, "size")
    if ruleset.has(Mechanic.ARMOUR):
        yield worked_out(ARMOUR)
    if character.usual_defense:
        usual = "What it defends with, unless told otherwise"
        yield stated("Defense", "defense", pool_text(character.usual_defense), usual)
    for rule in ruleset.values:
        if not same(rule.name, ruleset.roles.bulk_limit):
            yield worked_out(rule.name)
    if sheet.xp or sheet.kind == "pc":
        points = ruleset.words.points
        yield Row(
            points[:1].upper() + points[1:],
            value=number(sheet.xp),
            tip=("Click to advance, or to see the ledger",),
            rule="A1",
            edit=controller.advance,
        )
