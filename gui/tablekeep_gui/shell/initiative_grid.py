"""Starting a fight with the initiative that the players roll for themselves."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tablekeep_gui.shell.action_popover import ActionPopover
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import note
from tablekeep_gui.ui.fields.numbers import NumberEdit
from tablekeep_gui.ui.text import elided
from tablekeep_gui.ui.theme import px
from tablekeep_rules.host.campaign.encounters import encounter_warnings
from tablekeep_rules.table.turns import fights
from tablekeep_rules.table.turns.encounters import leftover_copies
from tablekeep_rules.table.turns.spoils import is_owed
from tablekeep_rules.wording import listed


class InitiativeGrid(ActionPopover):
    """A field for each of the players' creatures. `start` gets those that are filled, by name."""

    def __init__(
        self,
        window: Window,
        title: str,
        side: Sequence[fights.Entrant],
        start: Callable[[dict[str, int]], object],
        remarks: Sequence[str] = (),
        warnings: Sequence[str] = (),
    ) -> None:
        super().__init__(window, "Start", "S1", title)
        self._start, self._remarks = start, remarks
        self._word = window.shelves.ruleset.words.initiative
        self.fields: dict[str, NumberEdit] = {}
        for name, one in {one.character.name: one for one in side}.items():
            seated = self.table.creatures.get(one.who or 0)
            kept = seated.initiative if seated and not seated.initiative_used else None
            blank = "Rolled" if kept is None else f"Stays at {kept}"
            field = NumberEdit(f"{self._word} of {name}", blank=blank)
            self.fields[name] = self.add(field, elided(name, px(160), self))
        if warnings:
            self.add(note("warning", "\n".join(warnings[:3])), "")

    def preview(self) -> str:
        how = (
            f"Type each player's {self._word}, with Tab between. Enter starts, and rolls the rest."
        )
        return "\n".join([how] * bool(self.fields) + list(self._remarks))

    def save(self) -> None:
        typed = {name: field.value() for name, field in self.fields.items()}
        self._start({name: value for name, value in typed.items() if value is not None})

    def after_saving(self) -> None:
        super().after_saving()
        _show_the_fight(self.main)


def _show_the_fight(window: Window) -> None:
    window.follow_turn()
    window.docks["Sequence"].reveal()


def ask_for_fight(window: Window) -> None:
    """For one that is begun by hand."""
    store = window.store

    def side() -> tuple[fights.Entrant, ...]:
        return fights.entrants(store.table, fights.party(store.table))

    def start(told: dict[str, int]) -> None:
        store.host.perform(fights.StartFight(fights.with_initiatives(side(), told)))

    InitiativeGrid(window, "Start the fight", side(), start).open()


def ask_for_encounter(window: Window, path: Path) -> None:
    """With nothing to ask or to warn of, as for most reinforcements, it starts at once."""
    shelves, table = window.shelves, window.store.table
    action, warnings = shelves.encounter_start(path), encounter_warnings(path, shelves.home)
    if not (action.party or warnings):
        window.store.host.perform(action)
        _show_the_fight(window)
        return
    remarks = ["The last fight's enemies are cleared."] * bool(leftover_copies(table))
    if table.spoils and is_owed(table.spoils):
        remarks += [f"The loot of {listed(table.spoils.names) or 'that fight'} stays on offer."]
    start = partial(shelves.start_encounter, path)
    InitiativeGrid(window, f"Start {action.name}", action.party, start, remarks, warnings).open()
