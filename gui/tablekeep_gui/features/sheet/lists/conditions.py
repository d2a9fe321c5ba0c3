"""The list of conditions, and of all else that a creature is going through."""

from dataclasses import replace
from functools import partial

from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.features.sheet.rows.provider import Provider, RowCommands
from tablekeep_gui.features.sheet.rows.row import Row
from tablekeep_gui.shell.command import Command
from tablekeep_gui.ui.fields.parsing import parse_whole
from tablekeep_gui.ui.painting import Button
from tablekeep_rules.names import find
from tablekeep_rules.sheet.character import Condition
from tablekeep_rules.sheet.in_words import condition_does, condition_time
from tablekeep_rules.sheet.model import Timer
from tablekeep_rules.table.conditions.conditions import Clear, Give, SetStacks
from tablekeep_rules.table.core.status import Offers, OnSheet, Status
from tablekeep_rules.table.views.status import on_sheet
from tablekeep_rules.wording import dotted

Subject = Condition | Status


def _why_fixed(condition: Condition, place: Place | None) -> str:
    return "" if place else f"It goes with its cause: {condition.cause}."


class ConditionList(Provider[Subject]):
    key = section = "conditions"
    title, shown_empty = "Conditions", False

    def follow_play(self) -> None:
        creature = self.controller.creature
        statuses = on_sheet(self.controller.store.table, creature.id, "conditions")
        self.rows = [self._status_row(*one) for one in statuses]
        self.rows += map(self._row, creature.character.conditions)

    def _actions(self, status: Status) -> Offers:
        return status.actions(self.controller.store.table, self.controller.who)

    def _status_row(self, status: Status, shown: OnSheet) -> Row[Subject]:
        buttons, tip = tuple(map(Button, self._actions(status))), (shown.tip,)
        return Row(status, shown.text, tone=shown.tone, buttons=buttons, tip=tip, rule=status.rule)

    def _row(self, condition: Condition) -> Row[Subject]:
        given, rule = self.controller.creature.sheet.conditions, condition.rule
        held = find(given, condition.name)
        place = Place("conditions", given.index(held)) if held else None
        fixed = _why_fixed(condition, place)
        steps = Button("One fewer", "−", fixed), Button("One more", "+")
        character = self.controller.creature.character
        does, time = condition_does(character, condition), condition_time(character, condition)
        return Row(
            condition,
            condition.name,
            value=str(condition.stacks) if rule.stacks else "",
            typed=str(condition.given) if rule.stacks else "",
            tone="warning",
            buttons=steps if rule.stacks else (Button("Clear", why_not=fixed),),
            tip=(dotted(condition.name, time), rule.text, does, *condition.reasons),
            rule="C4" if rule.defense else "C1",
            place=place,
        )

    def commands(self, row: Row[Subject]) -> RowCommands:
        controller, condition, who = self.controller, row.subject, (self.controller.who,)
        if isinstance(condition, Status):
            actions = self._actions(condition).items()
            return RowCommands([controller.command(title, action) for title, action in actions])
        name, stacks = condition.name, condition.rule.stacks
        fixed = _why_fixed(condition, row.place)
        fewer = controller.command("One fewer" if stacks else "Clear", Clear(who, name, 1), fixed)
        more = replace(controller.command("One more", Give(who, name)), offered=stacks)
        timer = partial(controller.add, "timers", Timer(name, condition.given, turns=1))
        own = fewer, more, Command("Give it a duration…", timer, why_not=lambda: fixed)
        remove = controller.command("Remove", Clear(who, name))
        return super().commands(row)._replace(own=own, remove=remove, plus=more, minus=fewer)

    def retype(self, row: Row[Subject], text: str) -> SetStacks:
        return SetStacks(self.controller.who, row.title, parse_whole(text))
