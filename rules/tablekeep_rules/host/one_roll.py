"""A single roll, or its odds, straight from sheets."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from tablekeep_rules.dice.odds import chance_to_win
from tablekeep_rules.host.host import Host
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.situation import parse_situation
from tablekeep_rules.sheet.subjects import named_tags
from tablekeep_rules.table.rolls.checks import Check, Contest
from tablekeep_rules.table.rolls.rolling import Side


def side(host: Host, character: Character, names: Sequence[str], situation: Iterable[str]) -> Side:
    return Side(
        host.open(character), tuple(names), parse_situation(situation, named_tags(character))
    )


def roll(
    character: Character,
    names: Sequence[str],
    dc: int | None,
    situation: Iterable[str],
    faces: Sequence[int],
    seed: int | None,
) -> Host:
    """The host's `last` is the roll, and its table keeps any faces left over."""
    host = Host(seed)
    host.type_dice(faces)
    host.perform(Check(side(host, character, names, situation), dc))
    return host


def odds(character: Character, names: Sequence[str], dc: int, situation: Iterable[str]) -> Fraction:
    host = Host()
    return Check(side(host, character, names, situation), dc).chance(host.table) or Fraction(0)


def contest_odds(*sides: tuple[Character, Sequence[str], Iterable[str]]) -> Fraction:
    host = Host()
    contest = Contest(tuple(side(host, *one) for one in sides))
    return chance_to_win([plan.roll for plan in contest.plans(host.table)])
