"""What each target may do on being attacked, before the dice (V11)."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.rolling.attacker import as_shown
from tablekeep_gui.features.rolling.parts import NameBox
from tablekeep_gui.ui.controls import column, set_rule, tip
from tablekeep_rules.sheet.abilities import Usable
from tablekeep_rules.sheet.headings import action_text
from tablekeep_rules.table.abilities.attacking import Reaction, possible_reactions
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.wording import listed


class ReactionBox(NameBox):
    def __init__(self) -> None:
        super().__init__("Reaction")
        self._entries: list[Reaction | None] = [None]

    @property
    def reaction(self) -> Reaction | None:
        return self._entries[self.currentIndex()] if self.count() else None

    def offer(self, creature: Creature, possible: dict[Reaction, Usable]) -> None:
        """Keeps the choice while it is still possible."""
        chosen, name = self.reaction, creature.name
        usables = {one.handle: one for one in possible.values()}
        titles = [f"{name} could react: {listed(list(usables), 'or')}"]
        for one in possible:
            paying = "" if one.pay is None else f", paying {one.pay}"
            titles.append(f"{name} reacts: {one.ability}{paying}")
        if titles != [self.itemText(at) for at in range(self.count())]:
            self.clear()
            self.addItems(titles)
        self._entries = [None, *possible]
        self.setCurrentIndex(self._entries.index(chosen if chosen in possible else None))
        self.setAccessibleName(f"{name}'s reaction")
        shown = (as_shown(creature.character, one) for one in usables.values())
        self.setToolTip(tip(*(action_text(one, creature.ruleset) for one in shown)))


class ReactionRows(QWidget):
    """A box for each target that has a reaction, and nothing for the rest."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.boxes: dict[int, ReactionBox] = {}
        self._spare = [ReactionBox()]
        self._rows = column(*self._spare, spacing=3)
        self._spare[0].activated.connect(self.changed)
        self.setLayout(self._rows)
        set_rule(self, "V11")
        self.hide()

    def chosen(self) -> tuple[Reaction, ...]:
        return tuple(one for box in self.boxes.values() if (one := box.reaction))

    def reset(self) -> None:
        for box in self._spare:
            box.setCurrentIndex(0)

    def offer(self, table: Table, attacker: int | None, targets: Sequence[int]) -> None:
        found = {who: possible_reactions(table, who, attacker) for who in targets if attacker}
        found = {who: possible for who, possible in found.items() if possible}
        while len(self._spare) < len(found):
            self._spare.append(box := ReactionBox())
            self._rows.addWidget(box)
            box.activated.connect(self.changed)
            self.setTabOrder(self._spare[-2], box)
        self.boxes = dict(zip(found, self._spare, strict=False))
        for who, box in self.boxes.items():
            box.offer(table[who], found[who])
        for at, box in enumerate(self._spare):
            box.setVisible(at < len(found))
            if at >= len(found):
                box.setCurrentIndex(0)
        self.setVisible(bool(found))
