"""A creature's pools, side by side."""

from math import ceil

from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.pools.pips import PoolPips
from tablekeep_gui.ui.theme import px
from tablekeep_rules.names import find
from tablekeep_rules.sheet.character import Character

_GAP = 6


class PoolGrid(QWidget):
    def __init__(self, parent: QWidget, controller: SheetController) -> None:
        super().__init__(parent)
        self._controller = controller
        self._made: list[PoolPips] = []
        self.shown: list[PoolPips] = []
        self._usual = 0

    def set_pools(self, character: Character) -> None:
        pools, rules = character.pools, character.ruleset.pools
        typed = [entry for entry in character.sheet.pools if entry.total is not None]
        self._made += (PoolPips(self, self._controller, pool) for pool in pools[len(self._made) :])
        before, self.shown = len(self.shown), self._made[: len(pools)]
        self._usual = min(len(rules), len(pools)) or len(pools)
        for pips, pool in zip(self.shown, pools, strict=True):
            pips.set_pool(pool, bool(find(typed, pool.name) and find(rules, pool.name)))
        for place in range(min(before, len(pools)), max(before, len(pools))):
            self._made[place].setVisible(place < len(pools))

    def _columns(self, width: int, narrowest: int) -> list[list[PoolPips]]:
        """The ruleset's pools keep their rows. Others stand beside them if they fit, else below."""
        usual, others = self.shown[: self._usual], self.shown[self._usual :]
        lines = ceil(len(usual) / max(1, width // px(narrowest)))
        across = ceil(len(usual) / lines)
        columns = [self.shown[n::across] for n in range(across)]
        if 0 < len(others) <= lines and len(usual) == lines * across:
            beside = [*(usual[n::across] for n in range(across)), others]
            if sum(_least_widths(beside)) + across * px(_GAP) <= width:
                return beside
        return columns

    def fit(self, width: int, most: int) -> int:
        """Each column has what it needs, and a share of what is left: more for a long pool.

        Pools that would be taller than `most` lose their pips, and keep a thin bar.
        """
        if not self.shown:
            return 0
        gap, high, columns = px(_GAP), px(43), self._columns(width, 134)
        if len(columns[0]) * (high + gap) - gap > max(most, high):
            gap, high, columns = px(2), px(21), self._columns(width, 94)
        thin = high < px(43)
        least, room = _least_widths(columns, thin), width - gap * (len(columns) - 1)
        shares = [4 if any(pips.is_long for pips in column) else 1 for column in columns]
        spare, x = room - sum(least), 0
        for column, wide, share in zip(columns, least, shares, strict=True):
            wide = wide + spare * share // sum(shares) if spare >= 0 else wide * room // sum(least)
            for line, pips in enumerate(column):
                pips.setGeometry(x, line * (high + gap), wide, high)
            x += wide + gap
        return len(columns[0]) * (high + gap) - gap


def _least_widths(columns: list[list[PoolPips]], thin: bool = False) -> list[int]:
    return [max(pips.least_width(thin) for pips in column) for column in columns]
