"""The library's entries, and what of an ability, item or creature is kept for next time."""

from tablekeep_rules.files.campaign.library import (
    entry_text,
    parse_entry,
    read_entry,
    rewrite_entry,
)
from tablekeep_rules.files.campaign.library_history import LibraryHistory
from tablekeep_rules.sheet.fresh import rested, reusable

__all__ = [
    "LibraryHistory",
    "entry_text",
    "parse_entry",
    "read_entry",
    "rested",
    "reusable",
    "rewrite_entry",
]
