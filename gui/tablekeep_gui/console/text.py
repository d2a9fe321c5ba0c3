"""Sheets and tables as text for a terminal."""

from collections.abc import Iterator

from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.host import Host
from tablekeep_rules.ruleset.model import TRAINING_LIMIT, Ruleset
from tablekeep_rules.sheet import headings
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.effects import HeldEffect, effect_text
from tablekeep_rules.sheet.model import KIND_TITLES, Ability, Gear
from tablekeep_rules.sheet.ranks import rank_text
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.due import ask
from tablekeep_rules.table.views.status import statuses
from tablekeep_rules.wording import count, dotted, listed, number

_PLACES = {"cast": 0, "upkeep": 1, "air": 2}
"""These kinds of status come first in a creature's line."""


def _item(item: Ability | Gear, title: str, details: list[str]) -> str:
    if item.lock:
        chosen = listed(item.lock.chosen)
        details.append(f"locked: {chosen}" if chosen else "Lock not chosen yet")
    return dotted(title.strip(), *details, item.text)


def _abilities(character: Character) -> Iterator[str]:
    for ability in character.sheet.abilities:
        for one in (ability, *ability.actions):
            details = headings.ability_details(one, character.ruleset)
            line = _item(one, f"{one.name} {headings.heading(one)}", details)
            yield line if one is ability else f"  {line}"


def _effect(held: HeldEffect) -> str:
    rounds = "" if held.effect.rounds is None else count(held.effect.rounds, "round")
    return dotted(held.effect.name, effect_text(held.effect), rounds, held.suppressed)


def _gear(item: Gear, ruleset: Ruleset) -> str:
    title = item.name if item.rank is None else f"{item.name} {rank_text(item.rank)}"
    return _item(item, title, headings.gear_details(item, ruleset))


def character_text(character: Character) -> str:
    sheet, ruleset = character.sheet, character.ruleset
    sections = {
        section.capitalize(): [
            f"{node.name:<18} {rank_text(node.rank):<4} d{node.die}"
            + (f"+{node.modifier}" if node.modifier else "")
            for node in character.nodes
            if node.section == section
        ]
        for section in ("attributes", "skills", "domains")
    }
    sections |= {
        ruleset.words.tiers: [f"{tier.name:<18} {tier.tier}" for tier in character.tiers],
        "Pools": [f"{pool.name:<18} {pool.left}/{pool.total}" for pool in character.pools],
        "Values": [
            f"{name:<18} {number(value.amount)}" for name, value in character.values.items()
        ],
        "Conditions": [held.text for held in character.conditions],
        "Effects": list(map(_effect, character.effects)),
        "Abilities": list(_abilities(character)),
        "Gear": [_gear(item, ruleset) for item in sheet.gear],
        "Notes": sheet.notes.splitlines(),
    }
    facts = [KIND_TITLES[sheet.kind], sheet.player, ruleset.title]
    facts += (f"{TRAINING_LIMIT} {sheet.training_limit}", f"{sheet.xp} {ruleset.words.points}")
    lines = [sheet.name, dotted(*facts)]
    for title, rows in sections.items():
        lines += ("", title, *(f"  {row}" for row in rows)) if rows else ()
    return "\n".join(lines)


def _row(table: Table, who: int) -> str:
    creature = table[who]
    character, roles = creature.character, creature.ruleset.roles
    pools = filter(None, map(character.pool, (roles.health, roles.energy)))
    notes = [f"{pool.name} {pool.left}/{pool.total}" for pool in pools]
    notes += (held.text for held in character.conditions)
    notes += dict.fromkeys(effect.name for effect in creature.sheet.effects)
    shown = sorted(statuses(table, who), key=lambda status: _PLACES.get(status.kind, len(_PLACES)))
    notes += (status.in_terminal for status in shown if status.in_terminal)
    notes += ["hidden"] * creature.hidden
    marker = ">" if who == table.active else " "
    return f"{marker} {creature.initiative:>3}  {creature.name}: {' · '.join(notes)}"


def table_text(host: Host) -> str:
    table = host.table
    lines = [line.event.text + (" (undone)" if line.undone else "") for line in host.log.lines]
    lines += ("", f"Round {table.round}" if table.round else "No sequence is running")
    lines[-1] += f": {table.active_name}'s turn" if table.active_name else ""
    lines += (_row(table, who) for who in table.order)
    for due in table.due:
        try:
            question = ask(table, due)
            lines.append(f"Due for {table[due.who].name}: {question.title}, {question.detail}")
        except Refusal as refusal:
            lines.append(f"Due for {table[due.who].name}: {due.kind}. {refusal}")
    return "\n".join(lines).lstrip("\n")
