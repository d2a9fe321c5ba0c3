"""Dice that are added up, perhaps only the highest or lowest few, and their exact odds (R11)."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import comb
from operator import sub
from typing import NamedTuple


class Handful(NamedTuple):
    many: int
    sides: int
    keep: int
    lowest: bool = False

    def dropped(self, faces: Sequence[int]) -> list[int]:
        """The places of the faces that do not count. Of equal faces, the earlier ones count."""
        ranked = sorted(range(len(faces)), key=faces.__getitem__, reverse=not self.lowest)
        return sorted(ranked[self.keep :])

    @property
    def effort(self) -> int:
        """About how many steps `ways` takes, so that a caller can do without it."""
        length = 1 + self.many * self.sides.bit_length() // 400
        if self.keep == self.many:
            return self.many**2 * self.sides * length // 8
        return (self.keep**3 * self.sides // 8 + 40) * self.sides * length

    def ways(self) -> dict[int, int]:
        """How many of the equally likely throws give each sum."""
        if self.keep == self.many:
            return self._ways_of_all()
        highest, mirror = self._ways_of_highest(), self.keep * (self.sides + 1)
        return {mirror - total: n for total, n in highest.items()} if self.lowest else highest

    def _ways_of_all(self) -> dict[int, int]:
        ways = [1]
        for _ in range(self.many):
            running = list(accumulate(ways + [0] * (self.sides - 1)))
            ways = list(map(sub, running, [0] * self.sides + running))
        return dict(enumerate(ways, self.many))

    def _ways_of_highest(self) -> dict[int, int]:
        """Deals out the faces from the top, until as many dice have one as are kept."""
        done = Counter[int]()
        begun = [Counter({0: 1}), *(Counter[int]() for _ in range(self.keep - 1))]
        for face in range(self.sides, 0, -1):
            for placed in reversed(range(self.keep)):
                left, wanted = self.many - placed, self.keep - placed
                choices = [comb(left, showing) for showing in range(wanted)]
                too_few = sum(n * (face - 1) ** (left - at) for at, n in enumerate(choices))
                enough = face**left - too_few
                for total, ways in begun[placed].items():
                    done[total + wanted * face] += ways * enough
                    for showing in range(1, wanted):
                        begun[placed + showing][total + showing * face] += ways * choices[showing]
        return dict(done)
