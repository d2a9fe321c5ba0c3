"""Frozen dataclasses as JSON data and back, for files that only Tablekeep writes."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from tablekeep_rules.errors import TablekeepError


@cache
def _defaults(kind: type) -> dict[str, Any]:
    return {field.name: field.default for field in fields(kind) if field.init}


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def to_json(value: Any, without: Container[str] = ()) -> Any:
    """Fields at their defaults are left out."""
    if isinstance(value, str | int | NoneType):
        return value
    if isinstance(value, tuple):
        return [to_json(item) for item in value]
    if isinstance(value, Fraction):
        return str(value)
    kind: type = type(value)
    return {
        name: to_json(held)
        for name, default in _defaults(kind).items()
        if name not in without and ((held := getattr(value, name)) != default or default is MISSING)
    }


def from_json(hint: Any, data: Any, **known: Any) -> Any:
    """Raises TypeError or ValueError for data of another shape."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        for kind in arguments:
            with suppress(TypeError, ValueError, TablekeepError):
                return from_json(kind, data)
    if origin is tuple and isinstance(data, list):
        kinds = arguments[:1] * len(data) if arguments[-1] is ... else arguments
        return tuple(from_json(kind, item) for kind, item in zip(kinds, data, strict=True))
    if isinstance(hint, type) and is_dataclass(hint) and isinstance(data, dict):
        hints = _hints(hint)
        own = (name for name in data if name in hints and name not in known)
        return hint(**{name: from_json(hints[name], data[name]) for name in own}, **known)
    if hint is Fraction and isinstance(data, str) and "e" not in data.lower():
        return Fraction(data)
    if hint is object or type(data) is hint or (origin is Literal and data in arguments):
        return data
    raise TypeError(f"{data!r:.40} is not what is expected there")
