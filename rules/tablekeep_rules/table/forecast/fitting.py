"""Finding how many of one group make a fight as hard as the GM wants."""

from collections.abc import Generator
from typing import NamedTuple

from tablekeep_rules.table.forecast.tally import Difficulty, Tally
from tablekeep_rules.wording import percent

MOST_COPIES = 50
_FIRST_GUESS, _GLANCE = 4, 60


class Trial(NamedTuple):
    copies: int
    fights: int


class Fit(NamedTuple):
    copies: int
    tally: Tally
    wanted: Difficulty

    def text(self, name: str) -> str:
        chance = percent(self.tally.share("won"))
        line = f"{name} ×{self.copies} is {self.tally.word}: {chance} to win."
        if self.tally.difficulty == self.wanted:
            return line
        searched = f"up to {MOST_COPIES} " * (self.copies == MOST_COPIES)
        return f"No count {searched}is {self.wanted.word}. {line}"


def fit(wanted: Difficulty, fights: int) -> Generator[Trial, Tally, Fit]:
    """Yields each forecast that it needs, and gives a count that is so hard, or the nearest.

    A few fights narrow the search. The answer has all `fights`, so the forecast will agree with it.
    """
    easier, harder, copies = 0, MOST_COPIES + 1, _FIRST_GUESS
    while easier + 1 < harder:
        if (yield Trial(copies, min(_GLANCE, fights))).difficulty < wanted:
            easier = copies
        else:
            harder = copies
        copies = (easier + harder) // 2 if harder <= MOST_COPIES else min(2 * copies, MOST_COPIES)
    known: dict[int, Tally] = {}
    copies = min(harder, MOST_COPIES)
    while copies not in known and 1 <= copies <= MOST_COPIES:
        known[copies] = yield Trial(copies, fights)
        if known[copies].difficulty == wanted:
            break
        copies += 1 if known[copies].difficulty < wanted else -1
    best = min(
        known, key=lambda n: (abs(known[n].difficulty - wanted), n if copies <= MOST_COPIES else -n)
    )
    return Fit(best, known[best], wanted)
