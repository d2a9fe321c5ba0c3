"""The list of abilities, which also shows their uses under way."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.lists.locks import choosing, keeping, with_lock
from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.features.sheet.rows.provider import Provider, RowCommands
from tablekeep_gui.features.sheet.rows.row import Chip, Row
from tablekeep_gui.shell.command import Command
from tablekeep_gui.ui.painting import Button
from tablekeep_rules.sheet import headings
from tablekeep_rules.sheet.model import Ability
from tablekeep_rules.table.abilities import upkeep
from tablekeep_rules.table.abilities.casting import Interrupt, Land
from tablekeep_rules.table.abilities.landing import aimed_at
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.conditions.ongoing import Cease
from tablekeep_rules.table.core.state import AbilityUse
from tablekeep_rules.table.views.status import on_sheet
from tablekeep_rules.wording import dotted


class Listed(NamedTuple):
    """An ability, with its use under way if it has one."""

    ability: Ability
    handle: str = ""
    place: Place | None = None
    """None for a further use of an ability, or a use of one that has left the sheet."""
    parent: str = ""
    action: int | None = None
    """Its number among its parent's actions."""
    use: AbilityUse | None = None


class AbilityList(Provider[Listed]):
    key = section = "abilities"
    title, look = "Abilities", "entry"

    def __init__(self, controller: SheetController) -> None:
        super().__init__(controller)
        self._at_rest: list[Row[Listed]] = []
        for index, (handle, ability) in enumerate(controller.creature.character.abilities.items()):
            place = Place("abilities", index)
            self._at_rest.append(self._row(Listed(ability, handle, place)))
            for n, action in enumerate(ability.actions):
                listed = Listed(action, f"{handle}: {action.name}", place, ability.name, n)
                self._at_rest.append(self._row(listed))

    def _row(self, listed: Listed) -> Row[Listed]:
        ability, active = listed.ability, listed.ability.is_active
        details = headings.ability_details(ability, self.controller.creature.ruleset, brief=True)
        row = Row(
            listed,
            ability.name,
            dotted(headings.heading(ability), *details),
            ability.text,
            buttons=(Button("Use"),) * active,
            rule="V7" if active else "V4",
            indented=listed.action is not None,
            place=listed.place if listed.action is None else None,
        )
        return with_lock(row, ability)

    def follow_play(self) -> None:
        """An ability's first use shows on its own row. Others come last, where they move least."""
        self.rows = rows = self._at_rest.copy()
        table, who = self.controller.store.table, self.controller.who
        uses = list(table.uses_of(who))
        states = on_sheet(table, who, "abilities") if uses else []
        for use in uses:
            name = use.parent, use.name
            chips = [Chip(shown.text, shown.tone) for one, shown in states if one.key == use.token]
            free = [
                n
                for n, row in enumerate(rows)
                if not row.at_rest and (row.subject.parent, row.title) == name
            ]
            own = min(free, key=lambda n: rows[n].subject.ability != use.ability, default=None)
            if own is None:
                rows.append(self._under_way(Row(Listed(use.ability), use.name), use, chips))
            else:
                rows[own] = self._under_way(rows[own], use, chips)

    def _under_way(self, row: Row[Listed], use: AbilityUse, chips: list[Chip]) -> Row[Listed]:
        """Cease takes the place of Use, so that no button comes or moves under the pointer."""
        table, who, kept = self.controller.store.table, self.controller.who, use.ability.upkeep
        aim = "self" if use.targets == (who,) else aimed_at(table, use)
        load = kept and "upkeep on {}, {} of {}".format(kept, *upkeep.load(table, who, kept))
        buttons = [Button("Cease", why_not=why_not(table, Cease(use.token)))]
        if kept and use.rounds == 0:
            reason = why_not(table, upkeep.Refresh(use.token))
            buttons.insert(0, Button("Refresh", why_not=reason, lit=True))
        return replace(
            row,
            subject=row.subject._replace(use=use),
            detail=dotted(f"on {aim}", load, row.detail),
            chips=(*row.chips, *chips),
            buttons=tuple(buttons),
            tip=(row.detail, *row.tip),
            rule="S5" if use.stage == "casting" else "S6" if kept else "S8",
            at_rest=row,
        )

    def commands(self, row: Row[Listed]) -> RowCommands:
        controller, listed = self.controller, row.subject
        ability, under_way = listed.ability, self._use_commands(listed.use) if listed.use else []
        if listed.place is None:
            return RowCommands(under_way)
        active = ability.is_active
        title = "Use again" if listed.use and active else "Use"
        use = [Command(title, partial(controller.use, listed.handle))]
        own = [*use * active, *choosing(controller, ability, listed.place), *under_way]
        own += use * (not active) + (keeping(controller, ability) if listed.action is None else [])
        return self.entry_commands(listed.place, listed.action)._replace(own=own)

    def _use_commands(self, use: AbilityUse) -> list[Command]:
        controller, command, token = self.controller, self.controller.store.command, use.token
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
