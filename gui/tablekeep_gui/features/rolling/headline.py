"""A roll's verdict in the fewest words, which for an attack are Hit or Miss."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tablekeep_rules.table.core.events import Event
from tablekeep_rules.table.rolls.group import group_of
from tablekeep_rules.table.rolls.rolling import verdict_text
from tablekeep_rules.wording import count

_ATTACKS = {"attack": "Miss", "counter-attack": "Countered"}
"""By an event's topic, the word for an attack that fails."""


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
    verdict, won, failure = result.verdict, result.success, _ATTACKS.get(event.topic)
    why = result.tie_break and f"tie-break: {result.tie_break}"
    if verdict and verdict.winner is not None:
        if not failure:
            return Headline(verdict_text(result), tie_break=why)
        won = verdict.winner == 0
    if won is None:
        return Headline(verdict_text(result), word="Tie" if verdict else "")
    look: Literal["good", "bad"] = "good" if won else "bad"
    if not failure:
        return Headline(verdict_text(result), look)
    by = f"by {abs(result.margin)}" if result.margin else "on a tie"
    by *= not result.by_word
    return Headline(
        f"{'Hit' if won else failure} {by}".strip(), look, why, "Hit" if won else "Miss"
    )


def whole_headline(roll: Sequence[Event]) -> Headline:
    """For a roll that may be a group check, or against several targets."""
    if group := group_of(roll[0]):
        successes = {one.success for one in group.rolled}
        if successes in ({True}, {False}):
            return Headline(group.tally, "good" if True in successes else "bad")
        return Headline(group.tally)
    if len(roll) == 1:
        return headline(roll[0])
    hits = sum(headline(contest).word == "Hit" for contest in roll)
    text = f"Hits {hits} of {len(roll)}"
    return Headline(text, "good" if hits else "bad", word=count(hits, "hit"))
