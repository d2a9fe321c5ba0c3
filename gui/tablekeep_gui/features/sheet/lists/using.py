"""What the lists of abilities and gear share: Use, the uses left, and a use under way."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.rows.row import Chip, Row, S
from tablekeep_gui.shell.command import Command
from tablekeep_gui.ui.painting import Button
from tablekeep_rules.sheet.abilities import Usable, uses_left
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.parts import Part
from tablekeep_rules.table.abilities import upkeep
from tablekeep_rules.table.abilities.casting import Interrupt, Land
from tablekeep_rules.table.abilities.landing import aimed_at
from tablekeep_rules.table.abilities.paying import SetUses
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.conditions.ongoing import Cease
from tablekeep_rules.table.core.state import AbilityUse
from tablekeep_rules.table.views.status import on_sheet
from tablekeep_rules.table.views.using import needs_aim, why_not_use
from tablekeep_rules.wording import dotted

USE = Button("Use")
"""Always a row's last button, so that nothing which comes or goes can move it."""


class UseCommands(NamedTuple):
    use: Command
    others: list[Command]
    more: Command | None = None
    fewer: Command | None = None


def uses_chips(character: Character, part: Part) -> tuple[Chip, ...]:
    uses = uses_left(character, part)
    return (Chip("{} of {}".format(*uses), "plain" if uses[0] else "warning"),) if uses else ()


def greyed(row: Row[S], controller: SheetController, usable: Usable | None) -> Row[S]:
    """With the reason on its Use, if that would be refused just now."""
    if not (usable and USE in row.buttons):
        return row
    reason = why_not_use(controller.store.table, controller.who, usable)
    return (
        replace(row, buttons=(*row.buttons[:-1], USE._replace(why_not=reason))) if reason else row
    )


def use_commands(controller: SheetController, usable: Usable) -> UseCommands:
    store, who, name = controller.store, controller.who, usable.handle
    character = controller.creature.character

    def refusal() -> str:
        return why_not_use(store.table, who, usable)

    use = Command(USE.title, partial(controller.use, name), why_not=refusal)
    aim = Command("Use on…", partial(controller.aim, name), why_not=refusal)
    others = [] if needs_aim(character, usable) else [aim]
    if not (uses := uses_left(character, usable.part)):
        return UseCommands(use, others)
    left, total = uses
    full, none = "None has been used." * (left == total), "No use is left." * (not left)
    more = controller.command("Give back a use", SetUses(who, name, left + 1), full)
    fewer = controller.command("Cross off a use", SetUses(who, name, left - 1), none)
    return UseCommands(use, [*others, more, fewer], more, fewer)


def aim_text(controller: SheetController, use: AbilityUse) -> str:
    on_self = use.targets == (controller.who,)
    return f"on {'self' if on_self else aimed_at(controller.store.table, use)}"


def uses_under_way(controller: SheetController) -> list[tuple[AbilityUse, list[Chip]]]:
    table, who = controller.store.table, controller.who
    uses = list(table.uses_of(who))
    states = on_sheet(table, who, "abilities") if uses else []
    return [
        (use, [Chip(shown.text, shown.tone) for one, shown in states if one.key == use.token])
        for use in uses
    ]


def under_way(
    row: Row[S], controller: SheetController, use: AbilityUse, chips: list[Chip]
) -> Row[S]:
    """Cease and Refresh come in on the left, so that no button moves under the pointer."""
    table, who, kept = controller.store.table, controller.who, use.ability.upkeep
    load = kept and "upkeep on {}, {} of {}".format(kept, *upkeep.load(table, who, kept))
    buttons = [Button("Cease", why_not=why_not(table, Cease(use.token)))]
    if kept and use.rounds == 0:
        reason = why_not(table, upkeep.Refresh(use.token))
        buttons.insert(0, Button("Refresh", why_not=reason, lit=True))
    return replace(
        row,
        detail=dotted(aim_text(controller, use), load, row.detail),
        chips=(*chips, *row.chips),
        buttons=(*buttons, *row.buttons),
        rule="S5" if use.stage == "casting" else "S6" if kept else "S8",
        at_rest=row,
    )


def under_way_commands(controller: SheetController, use: AbilityUse) -> list[Command]:
    command, token = controller.store.command, use.token
    own = [
        command("Cease", Cease(token)),
        Command("Change its duration…", partial(controller.edit_duration, token)),
    ]
    if use.ability.upkeep and use.rounds == 0:
        own.append(command("Refresh", upkeep.Refresh(token)))
    if use.stage != "casting":
        return [*own, command("End now, as a ruling", Cease(token, ruling=True))]
    own.append(command("Land now", Land(controller.who, token)))
    return [*own, command("Interrupt", Interrupt(controller.who, token))]
