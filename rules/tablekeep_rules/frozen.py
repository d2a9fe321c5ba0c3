"""Changing frozen data quickly."""

from typing import Any, TypeVar

T = TypeVar("T")
_new, _set = object.__new__, object.__setattr__


def changed(old: T, **fields: Any) -> T:
    """`dataclasses.replace` at a tenth of the cost, for classes that cache and check nothing."""
    kind, values = type(old), old.__dict__
    for name in fields:
        if name not in values:
            raise TypeError(f"{kind.__name__} has no field called {name}")
    _set(new := _new(kind), "__dict__", values | fields)
    return new
