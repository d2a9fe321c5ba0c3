"""The list of abilities, which also shows their uses under way."""

from dataclasses import replace
from typing import NamedTuple

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.lists import using
from tablekeep_gui.features.sheet.lists.locks import choosing, keeping, with_lock
from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.features.sheet.rows.provider import Provider, RowCommands
from tablekeep_gui.features.sheet.rows.row import Row
from tablekeep_rules.sheet.abilities import Usable, usables
from tablekeep_rules.sheet.in_words import described, formulas_text
from tablekeep_rules.table.core.state import AbilityUse
from tablekeep_rules.table.views.using import is_use_of
from tablekeep_rules.wording import dotted


class Listed(NamedTuple):
    """An ability, with its use under way if it has one."""

    usable: Usable | None
    """None for a further use of an ability, or a use of one that has left the sheet."""
    use: AbilityUse | None = None


class AbilityList(Provider[Listed]):
    key = section = "abilities"
    title, look = "Abilities", "entry"

    def __init__(self, controller: SheetController) -> None:
        super().__init__(controller)
        known = usables(controller.creature.character)
        self._own = [one for one in known if not one.item]
        self._of_items = [one for one in known if one.item]
        self._at_rest = [self._row(one) for one in self._own]

    def _row(self, usable: Usable) -> Row[Listed]:
        character, ability = self.controller.creature.character, usable.written
        words = described(character, usable.part, brief=True)
        paid = "Paid is what you choose to pay, each time." if ability.span else ""
        row = Row(
            Listed(usable),
            ability.name,
            dotted(*words.phrases),
            ability.text,
            chips=using.uses_chips(character, usable.part),
            buttons=(using.USE,) * ability.is_active,
            tip=(ability.text[:2000], formulas_text(character, usable.part), paid),
            rule="V11" if ability.when else "V7" if ability.is_active else "V4",
            depth=int(usable.action is not None),
            place=Place("abilities", usable.entry) if usable.action is None else None,
        )
        return with_lock(row, character, usable.part, words.lock)

    def follow_play(self) -> None:
        """An ability's first use shows on its own row. Others come last, where they move least."""
        controller = self.controller
        self.rows = rows = [using.greyed(r, controller, r.subject.usable) for r in self._at_rest]
        for use, chips in using.uses_under_way(controller):
            own = [n for n, one in enumerate(self._own) if is_use_of(use, one)]
            if not own and any(is_use_of(use, one) for one in self._of_items):
                continue
            free = (n for n in own if not rows[n].at_rest)
            at = min(free, key=lambda n: self._own[n].ability != use.ability, default=len(rows))
            if at == len(rows):
                rows.append(Row(Listed(None), use.name))
            row = rows[at]
            busy = using.under_way(row, controller, use, chips)
            subject = row.subject._replace(use=use)
            rows[at] = replace(busy, subject=subject, tip=(row.detail, *row.tip))

    def commands(self, row: Row[Listed]) -> RowCommands:
        controller, (usable, use) = self.controller, row.subject
        under_way = using.under_way_commands(controller, use) if use else []
        if usable is None:
            return RowCommands(under_way)
        place, action = Place("abilities", usable.entry), usable.action
        uses, active = using.use_commands(controller, usable), usable.written.is_active
        own = [uses.use, *uses.others] * active
        own += (*choosing(controller, usable.part, place, action), *under_way)
        own += [uses.use] * (not active)
        own += keeping(controller, usable.written) if action is None else ()
        return self.entry_commands(place, action)._replace(
            own=own, plus=uses.more, minus=uses.fewer, enter=uses.use if active else None
        )
