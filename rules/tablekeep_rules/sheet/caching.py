"""A character's properties that are worked out once."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class cached(Generic[T]):
    """`functools.cached_property`, without the lock that it takes in Python 3.11."""

    def __init__(self, work: Callable[[Any], T]) -> None:
        self._work, self._name = work, work.__name__

    def __get__(self, character: Any, _owner: type) -> T:
        value = character.__dict__[self._name] = self._work(character)
        return value


class shared(cached[T]):
    """It depends on nothing but `steady_state`, so characters that are alike in that share it."""

    def __get__(self, character: Any, _owner: type) -> T:
        known, name = character.steady, self._name
        if name not in known:
            known[name] = self._work(character)
        value: T = known[name]
        character.__dict__[name] = value
        return value
