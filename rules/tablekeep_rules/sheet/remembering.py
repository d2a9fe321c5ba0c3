"""Characters that work nothing out twice, for a forecast that meets the same states very often.

At the real table nothing is remembered, as a long sitting would only fill the memory.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from tablekeep_rules.frozen import changed
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.character import Character, steady_state
from tablekeep_rules.sheet.model import Sheet

P = ParamSpec("P")
T = TypeVar("T")
Answers = dict[Hashable, Any]

_MOST_STATES = 30_000
_BY_CONDITIONS = ("conditions", "out_cold", "is_dead", "ends_effects", "is_distracted")


class _Remembering(Character):
    memory: "Memory"
    answers: Answers
    roll_answers: Answers
    """Shared by all of its states that differ only in their timers and in what their pools hold."""
    _clamped: Character

    def with_sheet(self, sheet: Sheet) -> Character:
        same = steady_state(sheet, self.ruleset) == self.steady_state
        return self.memory.state(sheet, self.ruleset, self.steady if same else None)

    def written(self, **fields: Any) -> Character:
        if "pools" in fields:  # whoever writes those remembers it by a smaller key
            return self.with_sheet(changed(self.sheet, **fields)).clamped()
        key = tuple(fields.items())
        known: Character | None = self.answers.get(key)
        if known is None:
            known = self.answers[key] = super().written(**fields)
        return known

    def clamped(self) -> Character:
        return self._clamped


class Memory:
    """Holds one character for each state of a sheet."""

    def __init__(self) -> None:
        self._kept: list[_Remembering] = []
        self._steady: dict[Hashable, list[Character]] = {}

    def keep(self, character: Character) -> Character:
        return self.state(character.sheet, character.ruleset)

    def _steady_for(self, sheet: Sheet, ruleset: Ruleset) -> Answers:
        # Hashing a whole sheet is slow, so the key only narrows the search.
        key = sheet.name, sheet.effects, *[item.count for item in sheet.gear]
        state, alike = steady_state(sheet, ruleset), self._steady.setdefault(key, [])
        for other in alike:
            if other.ruleset is ruleset and other.steady_state == state:
                return other.steady
        alike.append(first := Character(sheet, ruleset))
        return first.steady

    def state(self, sheet: Sheet, ruleset: Ruleset, steady: Answers | None = None) -> Character:
        """`steady` is that of its character, if it is known."""
        steady = self._steady_for(sheet, ruleset) if steady is None else steady
        key = *[(e.name, e.used, e.refills) for e in sheet.pools], sheet.conditions, sheet.timers
        known: Character | None = steady.setdefault(_Remembering, {}).get(key)
        if known:
            return known
        if len(self._kept) >= _MOST_STATES:
            self._forget()
        new = steady[_Remembering][key] = _Remembering(sheet, ruleset)
        self._kept.append(new)
        own = vars(new)
        own.update(memory=self, answers={}, steady=steady, _clamped=new)
        shared = steady.setdefault((sheet.conditions, new.emptied), {})
        if not shared:
            shared[_BY_CONDITIONS] = {name: getattr(new, name) for name in _BY_CONDITIONS}
        own.update(shared[_BY_CONDITIONS], roll_answers=shared, _clamped=Character.clamped(new))
        return new

    def _forget(self) -> None:
        for known in self._kept:
            known.answers.clear()
            known.steady[_Remembering].clear()
        self._kept, self._steady = [], {}


def remembered(
    work: Callable[Concatenate[Character, P], T],
) -> Callable[Concatenate[Character, P], T]:
    """For a function of a character and hashable arguments alone. Nobody may change its answer."""
    return _recalling(work, for_rolls=False)


def remembered_for_rolls(
    work: Callable[Concatenate[Character, P], T],
) -> Callable[Concatenate[Character, P], T]:
    """As `remembered`, where the answer does not depend on what its pools hold, or its timers."""
    return _recalling(work, for_rolls=True)


def _recalling(work: Callable[..., T], for_rolls: bool) -> Callable[..., T]:
    @wraps(work)
    def recall(character: Character, *args: Hashable, **more: Hashable) -> T:
        if more or type(character) is not _Remembering:
            return work(character, *args, **more)
        answers: dict[Hashable, T] = character.roll_answers if for_rolls else character.answers
        try:
            return answers[work, args]
        except KeyError:
            answers[work, args] = answer = work(character, *args)
            return answer

    return recall
