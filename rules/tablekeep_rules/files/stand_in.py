"""Playing on by the bundled rules while a house ruleset cannot be read."""

import re
from contextlib import suppress
from dataclasses import fields
from functools import cache
from pathlib import Path

from tablekeep_rules import limits
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.rulesets import (
    BUNDLED,
    bundled_name,
    bundled_ruleset,
    load_ruleset,
    ruleset_path,
)
from tablekeep_rules.files.schema.documents import load_text, read_document
from tablekeep_rules.files.schema.sheet_shape import SHEET
from tablekeep_rules.ruleset.model import Ruleset, StandIn
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.spelling import respelt

# A file whose syntax is broken has no keys to ask for.
_EXTENDS = re.compile(r"""^\s*extends\s*:\s*["']?([^"'#\r\n]+)""", re.IGNORECASE | re.MULTILINE)


@cache
def stand_in_for_game(game: str) -> Ruleset:
    bundled = bundled_ruleset(game)
    return StandIn(**{field.name: getattr(bundled, field.name) for field in fields(bundled)})


def stand_in_for_file(reference: str, folder: Path) -> Ruleset:
    """The bundled ruleset that it extends, as far as that can be told."""
    with suppress(TablekeepError):
        for _ in range(limits.EXTENDS_DEPTH):
            if name := bundled_name(reference):
                return stand_in_for_game(name)
            path = ruleset_path(reference, folder)
            if not (extends := _EXTENDS.search(load_text(path).text)):
                break
            reference, folder = extends[1].strip(), path.parent
    return stand_in_for_game(BUNDLED[0])


def under_stand_in(path: Path) -> Character | None:
    """The sheet in that file, if its house ruleset is there but cannot be read."""
    try:
        sheet = read_document(path, SHEET).value
    except TablekeepError:
        return None
    with suppress(TablekeepError):
        load_ruleset(sheet.ruleset, path.parent)
        return None
    if not ruleset_path(sheet.ruleset, path.parent).is_file():
        return None
    ruleset = stand_in_for_file(sheet.ruleset, path.parent)
    return Character(respelt(sheet, ruleset), ruleset).clamped()
