"""The facts under a creature's name."""

from collections.abc import Iterator
from functools import partial

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.rows.provider import Provider, RowCommands
from tablekeep_gui.features.sheet.rows.row import Row
from tablekeep_gui.shell.command import Command
from tablekeep_rules.names import same
from tablekeep_rules.ruleset.model import ARMOUR, SIZE, TRAINING_LIMIT, Mechanic
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.glossary import meaning
from tablekeep_rules.sheet.headings import pool_text, shows_armour
from tablekeep_rules.sheet.model import KIND_TITLES
from tablekeep_rules.wording import number


def _facts(character: Character) -> Iterator[Row[str]]:
    sheet, ruleset = character.sheet, character.ruleset

    def worked_out(name: str, field: str = "") -> Row[str]:
        value, title = character.value(name), name[:1].upper() + name[1:]
        means = meaning(name, ruleset) if name == TRAINING_LIMIT else ""
        tip = (f"{title} {number(value.amount)}", *value.reasons, means)
        return Row(field, title, value=number(value.amount), tip=tip, rule="V1")

    rules = f"Plays by {ruleset.title}"
    frame = sheet.frame and f"{sheet.frame} frame. {meaning('frame', ruleset)}"
    yield Row("kind", KIND_TITLES[sheet.kind], tip=(rules, frame))
    if sheet.player:
        yield Row("player", "Player", value=sheet.player)
    if sheet.alias:
        yield Row("alias", "Alias", value=sheet.alias, tip=("What the players know it as",))
    if ruleset.has(Mechanic.TIERS):
        yield worked_out(TRAINING_LIMIT, "training_limit")
    if sheet.size or character.value(SIZE).amount:
        yield worked_out(SIZE, "size")
    if shows_armour(character):
        yield worked_out(ARMOUR)
    if character.usual_defense:
        usual = "What it defends with, unless told otherwise"
        yield Row("defense", "Defense", value=pool_text(character.usual_defense), tip=(usual,))
    for rule in ruleset.values:
        if not same(rule.name, ruleset.roles.bulk_limit):
            yield worked_out(rule.name)
    if sheet.xp or sheet.kind == "pc":
        points, hint = ruleset.words.points, "Click to advance, or to see the ledger"
        title = points[:1].upper() + points[1:]
        yield Row("xp", title, value=number(sheet.xp), tip=(hint,), rule="A1")


class FactList(Provider[str]):
    """A row stands for that field of the sheet, or for none if it is only worked out."""

    def __init__(self, controller: SheetController) -> None:
        super().__init__(controller)
        self.rows = list(_facts(controller.creature.character))

    def commands(self, row: Row[str]) -> RowCommands:
        controller, field = self.controller, row.subject
        edit = controller.advance if field == "xp" else partial(controller.edit_details, field)
        return RowCommands(edit=Command("Edit…", edit) if field else None)
