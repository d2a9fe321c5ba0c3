"""A sheet's abilities, gear, conditions, effects and ledger, one row each."""

from dataclasses import replace
from math import ceil

from tablekeep_gui.features.printing import figures, phrases
from tablekeep_gui.features.printing.boxes import Box, beside, column_width
from tablekeep_gui.features.printing.lettering import RIGHT, rich, text
from tablekeep_gui.features.printing.phrases import dotted
from tablekeep_gui.features.printing.styles import ACCENT, BODY, DETAIL, FLAVOUR, NAME
from tablekeep_rules.names import find, same
from tablekeep_rules.sheet import ranks
from tablekeep_rules.sheet.abilities import uses_left
from tablekeep_rules.sheet.character import Character, Condition
from tablekeep_rules.sheet.in_words import condition_does, condition_time, described
from tablekeep_rules.sheet.model import Ability, Gear, LedgerEntry, Lock
from tablekeep_rules.sheet.parts import Part
from tablekeep_rules.wording import signed

_PAD = 3.0
_INDENT = 14.0
_GEAR_DIE = 14.0
_MOST_USES = 10
"""More have no boxes, and only their number."""
_LOCK = replace(NAME, size=8.2, colour=ACCENT)


def _padded(box: Box) -> Box:
    return Box().put(box, y=_PAD).pad(_PAD)


def _locked(words: Box, lock: Lock | None, width: float) -> Box:
    """The Lock follows a short line, and goes under a long one."""
    if not lock:
        return words
    choice = rich([(phrases.lock_text(lock), _LOCK)], width - 10)
    if words.height < 14 and words.width + choice.width + 20 < width:
        x, y = words.width + 8, 0.7
    else:
        x, y = 0, words.height
    return words.put(figures.padlock(), x, y + 0.8).put(choice, x + 9.5, y)


def _ability(character: Character, part: Part, width: float) -> Box:
    """Its uses are boxes to tick, at the right."""
    item, words, uses = part.item, described(character, part), uses_left(character, part)
    left, total = uses if uses and uses[1] <= _MOST_USES else (0, 0)
    boxes = figures.ticks(total, total - left, width)
    room = width - (boxes.width + 8) * bool(total)
    spans = [(item.name, NAME), (f" {words.heading}".rstrip(), BODY)]
    details = dotted(*words.details)
    box = rich([*spans, (f"   {details}".rstrip(), DETAIL)], room)
    if box.height > 14:
        box = rich(spans, room)
        if details:
            box.add(rich([(details, DETAIL)], width))
    box = _locked(box, words.lock, room)
    if total:
        box.put(boxes, width - boxes.width, 1.6)
    if item.text.strip():
        box.add(text(item.text, FLAVOUR, width), gap=0.5)
    return _with_actions(box, character, item, width)


def _with_actions(box: Box, character: Character, item: Ability | Gear, width: float) -> Box:
    for action in item.actions:
        inner = _ability(character, Part(action, item), width - _INDENT)
        line = text("›", _LOCK.sized(9), _INDENT).put(inner, _INDENT - 6)
        box.add(line, x=6, gap=2 if box.height else 0)
    return box


def ability_rows(character: Character, width: float) -> list[Box]:
    boxes = (_ability(character, Part(one), width) for one in character.sheet.abilities)
    return [_padded(box).add(figures.line(width)) for box in boxes]


def gear_rows(character: Character, width: float) -> list[Box]:
    left = _GEAR_DIE + 8 if any(node.section == "gear" for node in character.nodes) else 0
    return [_gear(character, item, left, width) for item in character.sheet.gear]


def _gear(character: Character, item: Gear, left: float, width: float) -> Box:
    names = column_width(width, 3) + 14
    _, details, lock = described(character, Part(item))
    row = Box()
    if item.rank is not None:
        gear = (node for node in character.nodes if node.section == "gear")
        node = next((n for n in gear if same(n.name, item.name) and n.base == item.rank), None)
        rank = node.rank if node else item.rank
        details.insert(0, f"rank {ranks.rank_text(rank)}")
        if node:
            row.put(figures.die(node.die, _GEAR_DIE), 1, 1.8)
    about = _locked(rich([(dotted(*details), DETAIL)], width - names), lock, width - names)
    about = about if details or lock else Box()
    if item.text.strip():
        about.add(text(item.text, FLAVOUR, width - names))
    about = _with_actions(about, character, item, width - names)
    words = rich([(item.name, NAME)], names - left - 6).put(about, names - left, 0.7)
    return row.put(words, left, _PAD).put(figures.line(width), y=words.height + 2 * _PAD)


def condition_rows(character: Character, width: float, spare: int) -> list[Box]:
    """The tiring conditions always have boxes to tick, as nearly every evening needs them."""
    each, roles = column_width(width, 3), character.ruleset.roles
    usual = [name for name in (roles.fatigued, roles.exhausted, roles.wounded) if name]
    cells = [_usual_condition(character, name, each) for name in usual]
    cells += (
        _padded(_condition_words(character, condition, each))
        for condition in character.conditions
        if not any(same(condition.name, name) for name in usual)
    )
    for held in phrases.ongoing_effects(character):
        spans = [(held.effect.name, NAME), (f"  {phrases.effect_details(character, held)}", DETAIL)]
        cells.append(_padded(rich(spans, each)))
    rows = max(ceil(len(cells) / 3) + spare - 1, ceil((len(cells) + 1) / 3))
    cells += [Box()] * (rows * 3 - len(cells))
    return [_underlined(cells[start : start + 3], each) for start in range(0, len(cells), 3)]


def _underlined(cells: list[Box], width: float) -> Box:
    height = max(figures.WRITING_LINE, *(cell.height for cell in cells))
    return beside(cells, width).put(beside([figures.line(width)] * len(cells), width), y=height)


def _usual_condition(character: Character, name: str, width: float) -> Box:
    held = find(character.conditions, name)
    if held and held.stacks > 10:
        return _padded(_condition_words(character, held, width))
    words = _condition_words(character, held, width - 56, False) if held else None
    boxes = figures.ticks(10 if held and held.stacks > 4 else 5, character.stacks(name), 56)
    cell = Box().put(words or text(name, NAME, width - 56), y=_PAD)
    return cell.put(boxes, width - boxes.width, 4.6).pad(_PAD)


def _condition_words(
    character: Character, condition: Condition, width: float, explained: bool = True
) -> Box:
    details = [condition_time(character, condition)]
    if explained:
        details += condition_does(character, condition), condition.rule.text
    return rich([(condition.text, NAME), (f"  {dotted(*details)}", DETAIL)], width)


def ledger_rows(ledger: tuple[LedgerEntry, ...], width: float) -> list[Box]:
    each = column_width(width, 2)
    cells = []
    for entry in ledger:
        spans = [(f"{entry.date}  " if entry.date else "", DETAIL), (entry.text, BODY)]
        points = text(signed(entry.points) if entry.points else "", NAME, each, RIGHT)
        cells.append(_padded(rich(spans, each - points.width - 6).put(points)))
    return [_underlined(cells[start : start + 2], each) for start in range(0, len(cells), 2)]
