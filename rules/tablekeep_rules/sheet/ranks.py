"""Ranks, their dice, and how they are written (R1, R6)."""

import re

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import fold
from tablekeep_rules.ruleset.model import Options

TOP_RANK = 4
TIER_DIE = 12
_RANK = re.compile(r"(?:([0-9]{1,9})|1?d(4|6|8|10|12))(?:\s*\+\s*([0-9]{1,9}))?")


def die_of(rank: int) -> int:
    return 4 + 2 * min(rank, TOP_RANK)


def modifier_of(rank: int) -> int:
    return max(rank - TOP_RANK, 0)


def rank_text(rank: int) -> str:
    return f"{TOP_RANK}+{rank - TOP_RANK}" if rank > TOP_RANK else str(rank)


def parse_rank(text: str) -> int:
    """Reads `2`, `5`, `4+1`, `d8` and `d12+1`."""
    found = _RANK.fullmatch(fold(text))
    if not found:
        raise Refusal(f"“{text}” is not a rank: write it like 2, 4+1 or d8.")
    rank = int(found[1]) if found[1] else int(found[2]) // 2 - 2
    if found[3] and rank != TOP_RANK:
        raise Refusal(f"“{text}” is not a rank: only rank 4, the d12, takes a modifier.")
    return limits.within(rank + int(found[3] or 0), 0, limits.RANK, "A rank")


def node_medium(rank: int, options: Options) -> int:
    return die_of(rank) // 2 + (options.medium == "high") + modifier_of(rank)


def tier_medium(tier: int) -> int:
    return min(6 + tier, 11)
