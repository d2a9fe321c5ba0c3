"""Choosing what to attack with, and the pool that each choice stands for."""

from PySide6.QtCore import Signal

from tablekeep_gui.features.rolling.parts import NameBox
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Gear
from tablekeep_rules.table.combat.attacks import attack_pool, off_hand_weapons, weapons
from tablekeep_rules.table.core.state import Table


class WeaponBox(NameBox):
    chosen = Signal(object, bool)
    """The pool's names, and whether this is the off-hand action."""

    def __init__(self) -> None:
        super().__init__("Weapon")
        self.gear: Gear | None = None
        self._handle = ""
        self._character: Character | None = None
        self._entries: list[tuple[str, bool]] = []
        self.activated.connect(self._on_choice)

    def offer(self, table: Table, who: int | None, names: tuple[str, ...], off_hand: bool) -> None:
        self._character = character = None if who is None else table[who].character
        carried = weapons(character) if character else {}
        entries = [(handle, False) for handle in carried] + [("", False)]
        if who is not None:
            entries += ((handle, True) for handle in off_hand_weapons(table, who))
        if entries != self._entries:
            self._entries = entries
            self.clear()
            self.addItems([f"Off-hand {n}" if off else n or "No weapon" for n, off in entries])
        self._handle = name = next((handle for handle in carried if handle in names), "")
        self.gear = carried.get(name)
        self.setCurrentIndex(entries.index((name, off_hand and (name, True) in entries)))

    def shortened(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """A weapon's own pool is remembered as the weapon, so that it follows later edits."""
        if self._character and self.gear and names == attack_pool(self._character, (self._handle,)):
            return (self._handle,)
        return names

    def _on_choice(self, index: int) -> None:
        self.choose(*self._entries[index])

    def choose(self, name: str, off_hand: bool) -> None:
        if self._character:
            names = (name,) if name else self._character.ruleset.roles.attack
            self.chosen.emit(attack_pool(self._character, names) or names, off_hand)
