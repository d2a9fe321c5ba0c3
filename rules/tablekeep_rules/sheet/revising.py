"""Making a changed sheet whole again, and checking it before it replaces the old one."""

from dataclasses import replace

from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find, fold, same, without
from tablekeep_rules.ruleset.faults import Fault
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.faults import faults
from tablekeep_rules.sheet.model import Node, PoolEntry


def checked(old: Character, new: Character) -> tuple[Character, list[Fault]]:
    """`new`, with its warnings. Refuses a sheet that could not be read back once saved.

    A pool that the change takes away takes its entry along.
    """
    gone = {fold(p.name) for p in old.pools} - {fold(p.name) for p in new.pools}
    entries = tuple(entry for entry in new.sheet.pools if fold(entry.name) not in gone)
    new = Character(replace(new.sheet, pools=entries), new.ruleset)
    found = faults(new.sheet, new.ruleset)
    excused = faults(old.sheet, old.ruleset) if new.ruleset.stands_in else []
    for fault in found:
        if not fault.warning and fault not in excused:
            raise Refusal(fault.message)
    return new, found


def new_warnings(old: Character, new: Character) -> list[str]:
    """What the change makes doubtful, such as a misspelt name. Refuses what it makes wrong.

    An open Lock is left out, since its choice is asked for next; so is a pool that has shrunk.
    """
    known = {fault.message for fault in faults(old.sheet, old.ruleset)}
    warnings = (f for f in checked(old, new)[1] if f.path[-1] not in ("lock", "used"))
    return list(dict.fromkeys(f.message for f in warnings if f.message not in known))


def under(character: Character, ruleset: Ruleset, reference: str) -> Character:
    """The same sheet under other rules. An attribute that they lack becomes one of its own."""

    def placed(node: Node) -> Node:
        if not ruleset.lines or find(ruleset.attributes, node.name):
            return node
        rule = find(character.ruleset.attributes, node.name)
        line = node.line or (rule.line if rule else "")
        namesakes = (name for name in ruleset.lines if same(name, line))
        return replace(node, line=next(namesakes, ruleset.lines[0]))

    attributes = tuple(map(placed, character.sheet.attributes))
    return Character(replace(character.sheet, ruleset=reference, attributes=attributes), ruleset)


def own_pools(character: Character) -> list[PoolEntry]:
    """Entries for pools that the sheet itself adds to the ruleset's."""
    rules = character.ruleset.pools
    return [e for e in character.sheet.pools if e.total is not None and not find(rules, e.name)]


def formula_total(character: Character, name: str) -> int | None:
    """What a pool's total would be without the one typed over it; None if none is."""
    entry = find(character.sheet.pools, name)
    if entry is None or entry.total is None or not find(character.ruleset.pools, name):
        return None
    sheet = replace(character.sheet, pools=without(character.sheet.pools, name))
    pool = Character(sheet, character.ruleset).pool(name)
    return pool.total if pool else None
