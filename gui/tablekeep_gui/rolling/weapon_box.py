"""Choosing what to attack with, and the pool that each choice stands for."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy

from tablekeep_gui.widgets.basics import ComboBox
from tablekeep_rules.errors import Refusal
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.dice_pool import gather
from tablekeep_rules.sheet.model import Gear
from tablekeep_rules.table.attacks import attack_names, weapons
from tablekeep_rules.table.rolling import off_hand_ready
from tablekeep_rules.table.state import Creature, Table


def attack_pool(character: Character, names: tuple[str, ...]) -> tuple[str, ...]:
    """Every name that attacking with these rolls; none if the sheet cannot roll them."""
    try:
        return tuple(gather(character, attack_names(character, names)).names)
    except Refusal:
        return ()


def remembered_pool(creature: Creature) -> tuple[str, ...]:
    character = creature.character
    return attack_pool(character, creature.last_attack) or attack_pool(character, ())


class WeaponBox(ComboBox):
    chosen = Signal(object, bool)
    """The pool's names, and whether this is the off-hand action."""

    def __init__(self) -> None:
        super().__init__("Weapon")
        self.gear: Gear | None = None
        self._character: Character | None = None
        self._entries: list[tuple[str, bool]] = []
        self.setMinimumContentsLength(3)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.activated.connect(self._on_choice)

    def offer(self, table: Table, who: int | None, names: tuple[str, ...], off_hand: bool) -> None:
        self._character = character = None if who is None else table[who].character
        carried = weapons(character) if character else []
        entries = [(item.name, False) for item in carried] + [("", False)]
        if character and who is not None and off_hand_ready(table, who):
            entries += ((item.name, True) for item in carried if item in character.wielded)
        if entries != self._entries:
            self._entries = entries
            self.clear()
            self.addItems([f"{n}, off-hand" if off else n or "No weapon" for n, off in entries])
            self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 16)
        self.gear = next((item for item in carried if item.name in names), None)
        name = self.gear.name if self.gear else ""
        self.setCurrentIndex(entries.index((name, off_hand and (name, True) in entries)))

    def shortened(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """A weapon's own pool is remembered as the weapon, so that it follows later edits."""
        if (
            self._character
            and self.gear
            and names == attack_pool(self._character, (self.gear.name,))
        ):
            return (self.gear.name,)
        return names

    def _on_choice(self, index: int) -> None:
        if self._character:
            name, off_hand = self._entries[index]
            names = (name,) if name else self._character.ruleset.roles.attack
            self.chosen.emit(attack_pool(self._character, names) or names, off_hand)
