"""Choosing what to attack with: a weapon, with the pool that it stands for, or an ability."""

from typing import NamedTuple

from PySide6.QtCore import Signal

from tablekeep_gui.features.rolling.parts import NameBox
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Gear
from tablekeep_rules.table.abilities.attacking import attack_abilities
from tablekeep_rules.table.combat.attacks import attack_pool, off_hand_weapons, weapons
from tablekeep_rules.table.core.state import Table


class _Entry(NamedTuple):
    handle: str = ""
    off_hand: bool = False
    is_ability: bool = False

    @property
    def title(self) -> str:
        return f"Off-hand {self.handle}" if self.off_hand else self.handle or "No weapon"


class WeaponBox(NameBox):
    chosen = Signal(object, bool)
    """The pool's names, and whether this is the off-hand action."""
    ability_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__("Weapon or ability")
        self.gear: Gear | None = None
        self._handle = ""
        self._character: Character | None = None
        self._entries: list[_Entry] = []
        self.activated.connect(self._on_choice)

    def offer(
        self, table: Table, who: int | None, names: tuple[str, ...], off_hand: bool, ability: str
    ) -> None:
        self._character = character = None if who is None else table[who].character
        carried = weapons(character) if character else {}
        entries = [_Entry(handle) for handle in carried]
        if character:
            entries += (_Entry(handle, is_ability=True) for handle in attack_abilities(character))
        entries.append(_Entry())
        if who is not None:
            entries += (_Entry(handle, True) for handle in off_hand_weapons(table, who))
        if entries != self._entries:
            self._entries = entries
            self.clear()
            self.addItems([entry.title for entry in entries])
        self._handle = name = "" if ability else next((h for h in carried if h in names), "")
        self.gear = carried.get(name)
        current = _Entry(name, off_hand and _Entry(name, True) in entries)
        self.setCurrentIndex(entries.index(_Entry(ability, False, True) if ability else current))

    def shortened(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """A weapon's own pool is remembered as the weapon, so that it follows later edits."""
        if self._character and self.gear and names == attack_pool(self._character, (self._handle,)):
            return (self._handle,)
        return names

    def _on_choice(self, index: int) -> None:
        entry = self._entries[index]
        if entry.is_ability:
            self.ability_chosen.emit(entry.handle)
        else:
            self.choose(entry.handle, entry.off_hand)

    def choose(self, name: str, off_hand: bool) -> None:
        if self._character:
            names = (name,) if name else self._character.ruleset.roles.attack
            self.chosen.emit(attack_pool(self._character, names) or names, off_hand)
