"""Sheets and tables as text for a terminal."""

from collections.abc import Iterable, Iterator

from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.host import Host
from tablekeep_rules.ruleset.model import TRAINING_LIMIT
from tablekeep_rules.sheet.character import Character, Condition
from tablekeep_rules.sheet.containers import nested
from tablekeep_rules.sheet.effects import HeldEffect, time_left
from tablekeep_rules.sheet.in_words import condition_does, condition_time, described, held_text
from tablekeep_rules.sheet.model import KIND_TITLES, Ability, Chapter, Gear
from tablekeep_rules.sheet.money import money_text
from tablekeep_rules.sheet.parts import Part
from tablekeep_rules.sheet.ranks import rank_text
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.due import ask
from tablekeep_rules.table.views.status import statuses
from tablekeep_rules.wording import dotted, listed, number

_PLACES = {"cast": 0, "upkeep": 1, "air": 2}
"""These kinds of status come first in a creature's line."""


def _item(character: Character, part: Part) -> str:
    item, (heading, details, lock) = part.item, described(character, part)
    if isinstance(item, Gear) and item.rank is not None:
        heading = rank_text(item.rank)
    if lock:
        details.append(f"locked: {listed(lock.chosen)}" if lock.chosen else "Lock not chosen yet")
    return "  " * bool(part.parent) + dotted(f"{item.name} {heading}".strip(), *details, item.text)


def _items(character: Character, items: Iterable[Ability | Gear]) -> Iterator[str]:
    for item in items:
        yield _item(character, Part(item))
        yield from (_item(character, Part(action, item)) for action in item.actions)


def _gear(character: Character) -> Iterator[str]:
    gear = character.sheet.gear
    for place, depth in nested(gear):
        own, *actions = _items(character, [gear[place]])
        yield from ("  " * depth + line for line in (dotted(own, gear[place].price), *actions))


def _chapter(chapter: Chapter) -> list[str]:
    return [chapter.name, *(f"  {line}" for line in chapter.text.splitlines())]


def _condition(character: Character, held: Condition) -> str:
    return dotted(held.text, condition_does(character, held), condition_time(character, held))


def _effect(held: HeldEffect) -> str:
    return dotted(held.effect.name, held_text(held), time_left(held.effect), held.suppressed)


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
        "Conditions": [_condition(character, held) for held in character.conditions],
        "Effects": [_effect(e) for e in character.effects if not (e.condition and e.active)],
        "Abilities": list(_items(character, sheet.abilities)),
        "Gear": list(_gear(character)),
        "Purse": [money_text(sheet.purse)] * bool(sheet.purse),
        "Companions": list(sheet.companions),
        "Story": [line for one in sheet.story for line in _chapter(one)],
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
            if question.options[1:]:
                lines[-1] += f" ({listed(question.options, 'or')})"
        except Refusal as refusal:
            lines.append(f"Due for {table[due.who].name}: {due.kind}. {refusal}")
    return "\n".join(lines).lstrip("\n")
