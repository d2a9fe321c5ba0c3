"""The GM's overruling of any pool, stack, duration or air."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from tablekeep_gui.shell.action_popover import ActionPopover
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.fields.choices import Choice
from tablekeep_gui.ui.fields.numbers import NumberEdit
from tablekeep_rules.names import sort_key
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.effects import effect_text
from tablekeep_rules.table.conditions.conditions import SetStacks, given
from tablekeep_rules.table.conditions.durations import SetEffectRounds, SetTimerRounds
from tablekeep_rules.table.conditions.ongoing import SetDuration
from tablekeep_rules.table.conditions.pools import SetPool
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.hazards.suffocation import SetAir


@dataclass(frozen=True)
class _Figure:
    title: str
    value: int | None
    rule: Callable[..., Action]
    key: str = ""
    """As a row's mark has it."""
    endless: bool = False
    """It may be left blank, to last."""


def _figures(table: Table, who: int) -> Iterator[_Figure]:
    creature = table[who]
    character, sheet = creature.character, creature.sheet
    for pool in character.pools:
        title = f"{pool.name} left, of {pool.total}"
        yield _Figure(title, pool.left, partial(SetPool, who, pool.name), pool.name)
    held = [condition.name for condition in character.conditions]
    yield from (_stacks(table, who, name) for name in held)
    for timer in sheet.timers:
        title, rule = f"{timer.name} {timer.stacks}: rounds", partial(SetTimerRounds, who, timer)
        yield _Figure(title, timer.rounds, rule, endless=True)
    for use in table.workings:
        if who in (use.creator, *use.targets) and use.stage != "rolling":
            landed, token = use.stage == "landed", use.token
            title = f"{use.name}: {'rounds' if landed else 'turns to cast'}"
            left = use.rounds if landed else use.turns
            yield _Figure(title, left, partial(SetDuration, token), token, landed)
    for effect in sheet.effects:
        if not table.ability_use(effect.token):
            title = f"{effect.name} ({effect_text(effect)}): rounds"
            yield _Figure(
                title, effect.rounds, partial(SetEffectRounds, who, effect), "effect", True
            )
    if creature.ruleset.has(Mechanic.SUFFOCATION):
        yield _Figure("Air", creature.air, partial(SetAir, who), "air")
    others = sorted(
        (r.name for r in creature.ruleset.conditions if r.name not in held), key=sort_key
    )
    yield from (_stacks(table, who, name) for name in others)


def _stacks(table: Table, who: int, name: str) -> _Figure:
    return _Figure(f"{name}: stacks", given(table[who], name), partial(SetStacks, who, name), name)


class RulingForm(ActionPopover):
    def __init__(self, window: Window, who: int, key: str = "") -> None:
        super().__init__(window, "Set", "P1")
        self.who, self._figures = who, list(_figures(self.table, who))
        self.what = self.add(Choice("Set", dict(enumerate(one.title for one in self._figures))))
        self.value = self.add(NumberEdit("The new value"), "To")
        keys = [figure.key for figure in self._figures]
        self.what.setCurrentIndex(keys.index(key) if key in keys else 0)
        self.what.currentIndexChanged.connect(self._show_figure)
        self._show_figure()

    def _show_figure(self) -> None:
        figure = self._figures[self.what.currentIndex()]
        self.value.setPlaceholderText("No end" if figure.endless else "")
        self.value.set_value(figure.value)

    def title(self) -> str:
        return f"A ruling on {self.table[self.who].name}"

    def action(self) -> Action:
        figure = self._figures[self.what.currentIndex()]
        return figure.rule(self.value.value() if figure.endless else self.value.required())
