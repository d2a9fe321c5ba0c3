"""A quick look into a file, for lists and searches, far cheaper than reading it as a sheet."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import yaml

from tablekeep_rules.files.disk import Stamp, stamp

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MOST_BYTES = 2_000_000
_DEEPEST = 40


@dataclass(frozen=True)
class Glance:
    top: dict[str, str]
    """The top-level keys that hold plain text, in lower case."""
    words: str
    """Every key and value, in lower case."""


def glance(path: str) -> Glance | None:
    """None when it takes a full reading to say what the file holds, or what is wrong with it."""
    top: dict[str, str] = {}
    words: list[str] = []
    depth, key = 0, None
    try:
        with open(path, "rb") as file:
            data = file.read(_MOST_BYTES)
        for event in yaml.parse(data, _LOADER):
            if isinstance(event, yaml.ScalarEvent):
                words.append(event.value)
                if depth == 1 and key is None:
                    key = event.value.strip().casefold()
                elif depth == 1 and key is not None:
                    top[key], key = event.value.strip(), None
            elif isinstance(event, yaml.CollectionStartEvent):
                depth += 1
                if depth > _DEEPEST:
                    return None
            elif isinstance(event, yaml.CollectionEndEvent):
                depth, key = depth - 1, None
            elif isinstance(event, yaml.AliasEvent):
                key = None
    except (OSError, yaml.YAMLError):
        return None
    return Glance(top, "\n".join(words).casefold())


def name_in(path: Path) -> str:
    """A sheet's name, or else its file's. The file is read again only once it has changed."""
    return _name_in(path, stamp(path))


@lru_cache(maxsize=4096)
def _name_in(path: Path, _version: Stamp) -> str:
    seen = glance(str(path))
    return (seen.top.get("name") if seen else "") or path.stem
