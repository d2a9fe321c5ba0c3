"""Laying a job out as pages."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import get_args

from tablekeep_gui.features.printing.blank import blank_pages
from tablekeep_gui.features.printing.cards import card_pages
from tablekeep_gui.features.printing.job import Job, Progress, unwatched
from tablekeep_gui.features.printing.lettering import has_glyph
from tablekeep_gui.features.printing.pages import Page
from tablekeep_gui.features.printing.reference import reference_pages
from tablekeep_gui.features.printing.sheet import sheet_pages
from tablekeep_gui.features.printing.stat_blocks import stat_block_pages
from tablekeep_gui.features.printing.summary import summary_pages
from tablekeep_rules.sheet.abilities import renewed
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Period

_MOST_NAMED = 8


@dataclass
class Printout:
    title: str
    pages: list[Page]

    @cached_property
    def warning(self) -> str:
        """Names the characters that no font on this system has."""
        marks = (mark for page in self.pages for mark in page.body.marks + page.furniture.marks)
        missing = sorted(c for c in set("".join(mark.text for mark in marks)) if not has_glyph(c))
        if not missing:
            return ""
        named = ", ".join(f"{c} (U+{ord(c):04X})" for c in missing[:_MOST_NAMED])
        more = f" and {len(missing) - _MOST_NAMED} more" if len(missing) > _MOST_NAMED else ""
        return f"No font on this system has {named}{more}. Install one, or boxes print instead."


def lay_out(job: Job, progress: Progress = unwatched) -> Printout:
    if job.full_pools:
        job = replace(job, characters=tuple(map(_rested, job.characters)))
    if job.kind == "summary":
        pages = summary_pages(job, progress)
    elif job.kind == "stat-blocks":
        pages = stat_block_pages(job, progress)
    elif job.kind == "sheets":
        pages = []
        for done, (character, names) in enumerate(zip_longest(job.characters, job.companions), 1):
            pages += sheet_pages(character, job.paper, job.ledger, names)
            progress(done, len(job.characters))
    elif job.kind == "cards":
        pages = card_pages(job, progress)
    else:
        assert job.ruleset is not None
        pages = (blank_pages if job.kind == "blank" else reference_pages)(job.ruleset, job.paper)
    return Printout(job.name, pages)


def has_spent(character: Character) -> bool:
    """Whether printing it full changes anything."""
    sheet = character.sheet
    return bool(character.has_spent_uses or sheet.used_up or any(one.used for one in sheet.pools))


def _rested(character: Character) -> Character:
    sheet, always = character.sheet, get_args(Period)
    if not has_spent(character):
        return character
    rested = replace(
        sheet,
        pools=tuple(replace(entry, used=0) for entry in sheet.pools),
        abilities=renewed(sheet.abilities, always),
        gear=renewed(sheet.gear, always),
        used_up=(),
    )
    return Character(rested, character.ruleset)
