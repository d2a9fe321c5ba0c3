"""What many playings of one fight add up to."""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from fractions import Fraction
from math import ceil, floor, sqrt
from statistics import NormalDist, mean, median_low
from typing import NamedTuple

from tablekeep_rules.names import unnumbered
from tablekeep_rules.table.forecast.fight import MOST_ROUNDS, Ending, Verdict
from tablekeep_rules.table.forecast.line_up import LineUp
from tablekeep_rules.wording import dotted, percent, with_count

_Z = NormalDist().inv_cdf(0.975)


class Difficulty(IntEnum):
    TRIVIAL, EASY, MODERATE, HARD, DEADLY = range(5)

    @property
    def word(self) -> str:
        return self.name.capitalize()


def difficulty_of(win: Fraction, somebody_falls: Fraction) -> Difficulty:
    """Ours (T5)."""
    if win < Fraction(80, 100):
        return Difficulty.DEADLY if win < Fraction(50, 100) else Difficulty.HARD
    if win < Fraction(95, 100) or somebody_falls >= Fraction(50, 100):
        return Difficulty.MODERATE
    is_safe = win >= Fraction(99, 100) and somebody_falls < Fraction(10, 100)
    return Difficulty.TRIVIAL if is_safe else Difficulty.EASY


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval."""
    middle = successes + _Z**2 / 2
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    low, high = ((middle + sign * spread) / (trials + _Z**2) for sign in (-1, 1))
    return low if successes else 0.0, high if successes < trials else 1.0


class Fate(NamedTuple):
    """One creature's: its chance of falling, and its means."""

    name: str
    is_pc: bool
    in_party: bool
    down: Fraction
    health: float
    dealt: float
    taken: float


def by_kind(fates: Iterable[Fate]) -> list[Fate]:
    """Copies of an enemy as one: the mean chance of falling, and the sums of the rest."""
    kinds: dict[tuple[str, bool], list[Fate]] = {}
    for one in fates:
        kinds.setdefault(
            (one.name if one.in_party else unnumbered(one.name), one.in_party), []
        ).append(one)
    return [
        Fate(
            with_count(name, len(copies)) if copies[1:] else copies[0].name,
            copies[0].is_pc,
            in_party,
            mean(one.down for one in copies),
            sum(one.health for one in copies),
            sum(one.dealt for one in copies),
            sum(one.taken for one in copies),
        )
        for (name, in_party), copies in kinds.items()
    ]


class _Summary(NamedTuple):
    verdict: Verdict
    rounds: int
    pcs_fallen: int


class Tally:
    """Fights are added in the order of their numbers. No figure can be had before the first."""

    def __init__(self, line_up: LineUp) -> None:
        self.line_up = line_up
        self.used: set[str] = set()
        self._lengths, self._verdicts = Counter[int](), Counter[Verdict]()
        self._pcs = frozenset(line_up.standing_pcs)
        self._fights: list[_Summary] = []
        self._fell, self._health = Counter[str](), Counter[str]()
        self._dealt, self._taken = Counter[str](), Counter[str]()

    def add(self, endings: Iterable[Ending]) -> None:
        for one in endings:
            self._fights.append(_Summary(one.verdict, one.rounds, len(one.fell & self._pcs)))
            self._lengths[one.rounds] += 1
            self._verdicts[one.verdict] += 1
            self.used |= one.used
            self._fell.update(one.fell)
            self._dealt.update(one.dealt)
            self._taken.update(one.taken)
            for fighter in self.line_up.fighters:
                self._health[fighter.name] += one.health.get(fighter.name, fighter.health)

    @property
    def fights(self) -> int:
        return len(self._fights)

    def share(self, verdict: Verdict) -> Fraction:
        return Fraction(self._verdicts[verdict], self.fights)

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self._verdicts["won"], self.fights)

    @property
    def rounds(self) -> float:
        return sum(rounds * many for rounds, many in self._lengths.items()) / self.fights

    @property
    def spread(self) -> dict[int, Fraction]:
        """The share of fights that lasted each number of rounds, from 1 to the most."""
        every = range(1, max(self._lengths) + 1)
        return {rounds: Fraction(self._lengths[rounds], self.fights) for rounds in every}

    @property
    def somebody_falls(self) -> Fraction:
        """The share of fights in which a player character falls who stood at the start."""
        return Fraction(sum(one.pcs_fallen > 0 for one in self._fights), self.fights)

    @property
    def difficulty(self) -> Difficulty:
        return difficulty_of(self.share("won"), self.somebody_falls)

    @property
    def word(self) -> str:
        return "Undecided" if self.share("undecided") > Fraction(1, 2) else self.difficulty.word

    @property
    def chance_text(self) -> str:
        low, high = self.interval
        return f"{percent(self.share('won'))} to win ({floor(100 * low)}% to {ceil(100 * high)}%)"

    @property
    def length_text(self) -> str:
        undecided = self.share("undecided")
        open_ended = f"{percent(undecided)} undecided after {MOST_ROUNDS}" * bool(undecided)
        falls = f"a PC falls in {percent(self.somebody_falls)}"
        return dotted(f"{self.rounds:.1f} rounds", open_ended, falls)

    @property
    def fates(self) -> list[Fate]:
        sums, many = (self._health, self._dealt, self._taken), self.fights
        return [
            Fate(
                name,
                is_pc,
                in_party,
                Fraction(self._fell[name], many),
                *(s[name] / many for s in sums),
            )
            for name, is_pc, in_party, *_ in self.line_up.fighters
        ]

    def typical(self) -> list[int]:
        """The numbers of the fights with the commonest ending, those nearest the median first."""
        verdict = self._verdicts.most_common(1)[0][0]
        alike = {number: one for number, one in enumerate(self._fights) if one.verdict == verdict}
        rounds = median_low(one.rounds for one in alike.values())
        fallen = median_low(one.pcs_fallen for one in alike.values())
        return sorted(
            alike, key=lambda n: abs(alike[n].rounds - rounds) + abs(alike[n].pcs_fallen - fallen)
        )
