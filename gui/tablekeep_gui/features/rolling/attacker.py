"""The attacker's side of the Attack dock: a weapon or an ability, and what is paid for it."""

from dataclasses import replace

from PySide6.QtCore import Signal

from tablekeep_gui.features.rolling.form import RollingForm
from tablekeep_gui.features.rolling.side_editor import SideEditor
from tablekeep_gui.features.rolling.weapon_box import WeaponBox
from tablekeep_gui.ui.controls import ComboBox, row, set_rule, small_button, tip
from tablekeep_gui.ui.flow import FoldingRow
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.abilities import Usable, worked_out
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.headings import action_text
from tablekeep_rules.sheet.model import Ability
from tablekeep_rules.table.abilities import paying
from tablekeep_rules.table.abilities.attacking import attack_abilities, usual_ability
from tablekeep_rules.table.combat.attacks import off_hand_weapons, remembered_pool
from tablekeep_rules.table.core.state import Creature, Table

NEITHER_SIDE = ("attack", "defense", "manifest", "item", "specialised")
_MOST_PAYMENTS = 200


def as_shown(character: Character, usable: Usable) -> Ability:
    return worked_out(character, usable.written, usable.part.parent)


class PayBox(ComboBox):
    """For a cost written "1 to 3", and out of sight for any other."""

    def __init__(self) -> None:
        super().__init__("What to pay")
        self._offered = range(0), ""
        self.setMinimumContentsLength(10)
        set_rule(self, "V8")

    @property
    def paid(self) -> int | None:
        return self._offered[0][self.currentIndex()] if self.count() else None

    def offer(self, character: Character | None, usable: Usable | None) -> None:
        choices, pool = range(0), ""
        if character and usable:
            choices, ability = paying.choices(character, usable)[:_MOST_PAYMENTS], usable.written
            pool = next((one.name for one in ability.cost if one.amount is ability.span), "")
        if (choices, pool) != self._offered:
            self._offered = choices, pool
            self.clear()
            self.addItems([f"Pay {amount} {pool}" for amount in choices])
        self.setVisible(bool(choices))


class Attacker(SideEditor):
    changed = Signal()

    def __init__(self, form: RollingForm) -> None:
        super().__init__(form, "Attacker", "The usual", (*NEITHER_SIDE, "mobility", "distance"))
        self._store = form.store
        self._handle, self._was_off_hand = "", False
        self.usable: Usable | None = None
        self.ability: Ability | None = None
        """With its numbers worked out. None while it attacks with a weapon, or with none."""
        self.weapon = WeaponBox()
        self.header.addWidget(self.weapon)
        self.pay = PayBox()
        self.extras.line.addWidget(self.pay)
        self.distract, self.grapple = small_button("Distract…"), small_button("Grapple…")
        # Down here it leaves a weapon's three nodes room on one line.
        others = row(self.distract, self.grapple, spacing=4)
        self.rows.addLayout(FoldingRow(row(self.extras.ticks, None), others, spacing=3))
        self.rows.setContentsMargins(0, 0, 0, 6)
        self.weapon.chosen.connect(self._choose_weapon)
        self.weapon.ability_chosen.connect(self._choose_ability)
        self.pay.activated.connect(self.changed)
        self.extras.changed.connect(self._on_edit)

    @property
    def off_hand(self) -> bool:
        return "off-hand" in self.extras.situation()

    def take_up(self, creature: Creature | None) -> None:
        """Its usual attack, in a plain situation."""
        handle = usual_ability(creature) if creature else ""
        self.seat(creature, remembered_pool(creature) if creature and not handle else ())
        self._set_ability(handle)

    def take_off_hand(self) -> bool:
        ready = [] if self.who is None else off_hand_weapons(self._store.table, self.who)
        if ready:
            self.weapon.choose(ready[0], True)
        return bool(ready)

    def arm(self, names: tuple[str, ...], off_hand: bool = False, ability: str = "") -> None:
        self._set_ability(ability)
        self.extras.pool.names = names
        situation = self.extras.situation()
        words = situation.words | {"off-hand"} if off_hand else situation.words - {"off-hand"}
        self.extras.ticks.set_situation(replace(situation, words=words))

    def _set_ability(self, handle: str) -> None:
        self._handle = handle
        self.pay.offer(None, None)

    def _choose_weapon(self, names: tuple[str, ...], off_hand: bool) -> None:
        self.arm(names, off_hand)
        self.changed.emit()

    def _choose_ability(self, handle: str) -> None:
        self.arm((), ability=handle)
        self.changed.emit()

    def _on_edit(self) -> None:
        """Ticking the off-hand action takes the other weapon (K7)."""
        if not (self.off_hand and not self._was_off_hand and self.take_off_hand()):
            self.changed.emit()

    def fill(
        self, table: Table, names: tuple[str, ...] | None = None, but: tuple[int | None, ...] = ()
    ) -> None:
        creature = table.creatures.get(self.who or 0)
        abilities = attack_abilities(creature.character) if creature and self._handle else {}
        if self._handle and self._handle not in abilities:
            self.take_up(creature)
        self._fill_ability(creature, abilities.get(self._handle))
        super().fill(table, names, but)
        self._was_off_hand = self.off_hand
        self.weapon.offer(table, self.who, self.extras.names(), self.off_hand, self._handle)
        spare = creature and not self.ability and off_hand_weapons(table, creature.id)
        self.extras.ticks.allow_words(["off-hand"], bool(spare or self.off_hand))
        self.extras.ticks.allow_words(["free"], not self.ability)
        self.distract.setVisible(self.has(table, Mechanic.DISTRACTION))
        self.grapple.setVisible(self.has(table, Mechanic.GRAPPLING))

    def _fill_ability(self, creature: Creature | None, usable: Usable | None) -> None:
        self.usable, self.ability, words = usable, None, ""
        if creature and usable:
            self.ability = ability = as_shown(creature.character, usable)
            words = action_text(ability, creature.ruleset)
        self.weapon.setToolTip(tip(words))
        self.pay.offer(creature.character if creature else None, usable)
        self.extras.pool.give(self.ability.roll if self.ability else ())
