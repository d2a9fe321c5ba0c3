"""The list of effects, and of conditions that will wear off."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.features.sheet.rows.provider import Provider, RowCommands
from tablekeep_gui.features.sheet.rows.row import Chip, Row
from tablekeep_gui.shell.command import Command
from tablekeep_rules.names import fold
from tablekeep_rules.sheet.effects import HeldEffect, effect_text, time_left
from tablekeep_rules.table.apply import Batch
from tablekeep_rules.table.editing.entries import RemoveItem
from tablekeep_rules.wording import count, dotted

Parts = tuple[tuple[Place, str], ...]
"""Where each effect of a row is kept, and what it does. A passive effect has none."""


def together(rows: Sequence[Row[Parts]]) -> Row[Parts]:
    """Several effects of one name, which are edited one by one and removed all at once."""
    if len(rows) == 1:
        return rows[0]
    parts = tuple(part for row in rows for part in row.subject)
    return replace(rows[0], subject=parts, detail=", ".join(does for _, does in parts), place=None)


class EffectList(Provider[Parts]):
    key = section = "effects"
    title, look, shown_empty = "Effects", "entry", False
    singly: Sequence[Row[Parts]] = ()
    """A row for each effect."""

    def follow_play(self) -> None:
        """A passive effect shows beside its ability or item, and here only while suppressed."""
        effects = self.controller.creature.character.effects
        self.singly = [self._row(e) for e in effects if e.index is not None or not e.active]
        # Those of a name that apply and end together share a row.
        groups: dict[object, list[Row[Parts]]] = {}
        for n, row in enumerate(self.singly):
            groups.setdefault(n if row.dim else (fold(row.title), row.chips), []).append(row)
        self.rows = [*map(together, groups.values()), *self._timers()]

    def _row(self, held: HeldEffect) -> Row[Parts]:
        effect, table, who = held.effect, self.controller.store.table, self.controller.who
        use = table.ability_use(effect.token) if effect.token else None
        source = f"from {table[use.creator].name}" if use and use.creator != who else ""
        place = None if held.index is None else Place("effects", held.index)
        detail = dotted(effect_text(effect), source, "" if place else "always")
        chips = [] if held.active else [Chip("Suppressed")]
        if effect.rounds is not None:
            chips.append(Chip(count(effect.rounds, "round"), "accent" if held.active else "plain"))
        return Row(
            ((place, detail),) if place else (),
            effect.name,
            detail,
            held.suppressed,
            chips=tuple(chips),
            tip=(held.suppressed,),
            rule="V1" if held.active else "V2",
            dim=not held.active,
            place=place,
        )

    def _timers(self) -> Iterator[Row[Parts]]:
        for index, timer in enumerate(self.controller.creature.sheet.timers):
            detail = f"{count(timer.stacks, 'stack')} will wear off"
            chips = (Chip(time_left(timer), "accent"),)
            yield Row((), timer.name, detail, chips=chips, rule="C1", place=Place("timers", index))

    def commands(self, row: Row[Parts]) -> RowCommands:
        if len(row.subject) < 2:
            return super().commands(row)
        controller, parts = self.controller, row.subject
        edits = [Command(f"Edit {does[:60]}…", partial(controller.edit, at)) for at, does in parts]
        last_first = sorted((place.index for place, _ in parts), reverse=True)
        removals = tuple(RemoveItem(controller.who, "effects", index) for index in last_first)
        remove = controller.command("Remove", Batch(f"remove {row.title}", removals))
        return RowCommands(edits, remove=remove)
