"""An encounter's file: which of the bestiary's creatures, and how many."""

import os
from dataclasses import dataclass
from pathlib import Path

from tablekeep_rules import limits
from tablekeep_rules.files.problems import Problem
from tablekeep_rules.files.schema import documents
from tablekeep_rules.files.schema.records import ListOf, Record
from tablekeep_rules.files.schema.scalars import Whole
from tablekeep_rules.files.schema.sheet_shape import PROSE
from tablekeep_rules.sheet.model import Extra


@dataclass(frozen=True)
class Group:
    sheet: str
    """A path from the campaign's folder."""
    count: int = 1
    initiative: int | None = None
    shared: bool = False
    hidden: bool = False
    simple: bool = False
    extra: Extra = ()


@dataclass(frozen=True)
class Encounter:
    name: str
    creatures: tuple[Group, ...] = ()
    notes: str = ""
    party: bool = True
    """The player characters join the order with it."""
    extra: Extra = ()


_GROUP = Record(
    Group,
    short="sheet",
    count=Whole(1, limits.COPIES),
    initiative=Whole(-limits.NUMBER, limits.NUMBER),
)
ENCOUNTER = Record(Encounter, what="an encounter", creatures=ListOf(_GROUP), notes=PROSE)


def read_encounter(path: Path) -> Encounter:
    encounter: Encounter = documents.read_document(path, ENCOUNTER).value
    return encounter


def write_encounter(path: Path, encounter: Encounter) -> None:
    documents.write_document(path, ENCOUNTER, encounter)


def encounter_problems(path: Path, home: Path) -> list[Problem]:
    """Its warnings, and each sheet that is missing. Raises FileError if it cannot be read."""
    read = documents.read_document(path, ENCOUNTER)
    root, reading = documents.start_reading(documents.load_text(path), str(path), ENCOUNTER.what)
    for place, group in enumerate(read.value.creatures):
        if not os.path.isfile(home / group.sheet):
            message = f"The campaign has no sheet “{group.sheet}”."
            reading.report(root, ("creatures", place), message, warning=False)
    return [*read.warnings, *reading.problems]
