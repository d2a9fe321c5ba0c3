"""Where a sheet keeps an entry."""

from dataclasses import dataclass

from tablekeep_rules.table.editing.entries import Section


@dataclass(frozen=True)
class Place:
    section: Section
    index: int
