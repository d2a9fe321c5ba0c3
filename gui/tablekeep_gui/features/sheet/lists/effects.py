"""The list of effects, and of conditions that will wear off."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.features.sheet.rows.provider import Provider, RowCommands
from tablekeep_gui.features.sheet.rows.row import Chip, Row
from tablekeep_gui.shell.command import Command
from tablekeep_rules.names import fold
from tablekeep_rules.sheet.effects import HeldEffect, time_left
from tablekeep_rules.sheet.in_words import held_formula, held_text, is_worn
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
    detail, tip = ", ".join(row.detail for row in rows), tuple(t for row in rows for t in row.tip)
    return replace(rows[0], subject=parts, detail=detail, tip=tip, place=None)


class EffectList(Provider[Parts]):
    key = section = "effects"
    title, look, shown_empty = "Effects", "entry", False
    singly: Sequence[Row[Parts]] = ()
    """A row for each effect."""

    def follow_play(self) -> None:
        """A passive effect shows on its own entry, and here only while suppressed or worn.

        Those that a condition lends show here, as its own row is too short for them.
        """
        character = self.controller.creature.character
        self.singly = [
            self._row(held, is_worn(character, held))
            for held in character.effects
            if held.index is not None
            or held.condition
            or not held.active
            or is_worn(character, held)
        ]
        # Those of a name that apply and end together share a row.
        groups: dict[object, list[Row[Parts]]] = {}
        for n, row in enumerate(self.singly):
            key = n if row.dim else (fold(row.title), row.chips, row.place is None)
            groups.setdefault(key, []).append(row)
        self.rows = [*map(together, groups.values()), *self._timers()]

    def _row(self, held: HeldEffect, worn: bool) -> Row[Parts]:
        effect, table, who = held.effect, self.controller.store.table, self.controller.who
        use = table.ability_use(effect.token) if effect.token else None
        source = f"from {table[use.creator].name}" if use and use.creator != who else ""
        place = None if held.index is None else Place("effects", held.index)
        always = "" if place or worn or held.condition else "always"
        detail = dotted(held_text(held), source, always)
        chips = [] if held.active else [Chip("Used up" if worn else "Suppressed")]
        if left := time_left(effect):
            chips.append(Chip(left, "accent" if held.active else "plain"))
        return Row(
            ((place, detail),) if place else (),
            effect.name,
            detail,
            held.suppressed,
            chips=tuple(chips),
            tip=(held.suppressed, held_formula(held)),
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
