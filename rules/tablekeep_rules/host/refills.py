"""The words for when a pool refills."""

from typing import NamedTuple

from tablekeep_rules.ruleset.model import Refill


class RefillWords(NamedTuple):
    title: str
    """Standing alone, as a choice or a heading."""
    when: str
    """After the word "refills", on screen."""
    note: str
    """At the foot of a printed pool."""


REFILLS: dict[Refill, RefillWords] = {
    "turn": RefillWords("Each turn", "as its turn starts", "refills each turn"),
    "rest": RefillWords("On a rest", "on a rest", "refills on a rest"),
    "session": RefillWords("Each session", "each game session", "refills each session"),
    "never": RefillWords("Never", "never", "never refills"),
}
