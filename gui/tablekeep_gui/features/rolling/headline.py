"""A roll's verdict in the fewest words, which for an attack are Hit or Miss."""

from typing import Literal, NamedTuple

from tablekeep_rules.table.core.events import Event
from tablekeep_rules.table.rolls.rolling import verdict_text

_ATTACKS = {"K1": "Miss", "K2": "Countered"}


class Headline(NamedTuple):
    text: str
    look: Literal["good", "bad", "bold"] = "bold"
    tie_break: str = ""
    word: str = ""
    """For an attack, Hit, Miss or Tie."""


def headline(event: Event) -> Headline:
    result = event.result
    if result is None:
        return Headline("")
    verdict, won = result.verdict, result.success
    why = f"tie-break: {verdict.tie_break}" if verdict and verdict.tie_break else ""
    if verdict and verdict.winner is not None:
        if event.rule not in _ATTACKS:
            return Headline(f"{result.winner} wins by {result.margin}", tie_break=why)
        won = verdict.winner == 0
    if won is None:
        return Headline(verdict_text(result), word="Tie" if verdict else "")
    look: Literal["good", "bad"] = "good" if won else "bad"
    if event.rule not in _ATTACKS:
        return Headline(verdict_text(result), look)
    word = "Hit" if won else _ATTACKS[event.rule]
    return Headline(f"{word} by {abs(result.margin or 0)}", look, why, "Hit" if won else "Miss")
