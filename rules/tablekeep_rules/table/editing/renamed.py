"""Carrying a sheet's new names over to what is under way at the table."""

from dataclasses import replace

from tablekeep_rules.sheet.renaming import Renaming
from tablekeep_rules.table.core.state import Due
from tablekeep_rules.table.core.step import Step
from tablekeep_rules.table.mechanics import DUE_KINDS


def carry_over(step: Step, who: int, renaming: Renaming | None) -> None:
    if renaming is None:
        return
    names: dict[str, str] = {}
    for use in step.table.uses_of(who):
        ability = replace(renaming.within(use.ability), name=renaming.ability(use.ability.name))
        parent = (renaming.rolled if use.title else renaming.ability)(use.parent) or use.parent
        title = use.title and (parent if use.title == use.parent else f"{parent}: {ability.name}")
        step.put_use(new := replace(use, ability=ability, parent=parent, title=title))
        names[use.token] = name = new.name
        for holder in step.table.creatures.keys() & use.targets if name != use.name else ():
            effects = step[holder].sheet.effects
            named = (replace(e, name=name) if e.token == use.token else e for e in effects)
            step.write(holder, effects=tuple(named))

    def renamed(due: Due) -> Due:
        named = DUE_KINDS[due.kind].cause_names
        if named == "ability":
            return replace(due, cause=names.get(due.token, due.cause))
        if named == "reaction" and due.who == who:
            return replace(due, cause=": ".join(map(renaming.ability, due.cause.split(": "))))
        if named == "weapon" and due.by == who:
            return replace(due, cause=renaming.rolled(due.cause))
        return replace(due, emptied=renaming.pool(due.emptied)) if due.who == who else due

    step.change(due=tuple(map(renamed, step.table.due)))
    step.update(who, last_attack=renaming.roll(step[who].last_attack))
