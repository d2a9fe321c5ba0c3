"""Where a sheet keeps its entries, and what each kind is called."""

from dataclasses import dataclass

from tablekeep_rules.table.editing.entries import Section

NOUNS: dict[Section, str] = {
    "attributes": "an attribute",
    "skills": "a skill",
    "domains": "a domain",
    "tiers": "a Tier",
    "pools": "a pool",
    "conditions": "a condition",
    "effects": "an effect",
    "abilities": "an ability",
    "gear": "gear",
}


@dataclass(frozen=True)
class Place:
    section: Section
    index: int
