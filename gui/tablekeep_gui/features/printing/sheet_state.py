"""What changes during an evening besides the pools: conditions, effects and the purse."""

from math import ceil

from tablekeep_gui.features.printing import figures, phrases
from tablekeep_gui.features.printing.boxes import GUTTER, Box, beside, column_width
from tablekeep_gui.features.printing.lettering import RIGHT, rich, text, text_width
from tablekeep_gui.features.printing.phrases import dotted
from tablekeep_gui.features.printing.styles import DETAIL, LABEL, NAME
from tablekeep_gui.features.printing.tables import ruled_rows
from tablekeep_rules.names import find, same
from tablekeep_rules.sheet.character import Character, Condition
from tablekeep_rules.sheet.in_words import condition_does, condition_time
from tablekeep_rules.sheet.money import coins, listed_coins

_PAD = 3.0
_COIN, _COIN_GAP = NAME.sized(8), 3.0


def state_band(character: Character, width: float, blank: bool, roomy: bool = True) -> Box:
    """Conditions under the first two columns of the page, and the purse in the third.

    If `roomy`, a line is free for another condition.
    """
    each = column_width(width, 3)
    box = figures.heading("Conditions and effects", 2 * each + GUTTER)
    cells = _condition_cells(character, each)
    rows = max(ceil((len(cells) + roomy) / 2), 1 + roomy) + blank
    cells += [Box()] * (rows * 2 - len(cells))
    for row in ruled_rows(cells, 2, each, figures.WRITING_LINE):
        box.add(row)
    return box.put(
        _purse(character, each, blank, 46 if blank else 31 if roomy else 22), width - each
    )


def _purse(character: Character, width: float, blank: bool, height: float) -> Box:
    held = listed_coins(character.sheet.purse, character.ruleset)
    named = [(coin.name, "" if blank or not coin.amount else f"{coin.amount:,}") for coin in held]
    named = named or [("", "")]
    needs = max(max(text_width(figure, _COIN), text_width(name, LABEL)) for name, figure in named)
    across = min(len(named), max(int((width + _COIN_GAP) / (max(needs, 28) + 8 + _COIN_GAP)), 1))
    each = column_width(width, across, _COIN_GAP)
    box = figures.heading("Purse", width, _rates(character, width - 40))
    for start in range(0, len(named), across):
        cells = (_coin(*coin, each, height) for coin in named[start : start + across])
        box.add(beside(cells, each, _COIN_GAP), gap=3)
    return box


def _coin(name: str, figure: str, width: float, height: float) -> Box:
    """The middle of its box is left for the pencil."""
    amount, label = text(figure, _COIN, width - 6), text(name, LABEL, width - 6, RIGHT)
    height = max(height, amount.height + label.height + 2)
    box = figures.frame(width, height, radius=3).put(amount, 3, 1)
    return box.put(label, 3, height - label.height - 1)


def _rates(character: Character, room: float) -> str:
    """Such as "1 Gold = 10 Silver = 100 Copper", if that comes out whole and fits."""
    kinds = coins(character.ruleset)
    if len(kinds) < 2 or any(kinds[0].amount % coin.amount for coin in kinds):
        return ""
    rates = " = ".join(f"{kinds[0].amount // coin.amount} {coin.name}" for coin in kinds)
    return rates if text_width(rates, LABEL) <= room else ""


def _padded(box: Box) -> Box:
    return Box().put(box, y=_PAD).pad(_PAD)


def _condition_cells(character: Character, width: float) -> list[Box]:
    """The tiring conditions always have boxes to tick, as nearly every evening needs them."""
    roles = character.ruleset.roles
    usual = [name for name in (roles.fatigued, roles.exhausted, roles.wounded) if name]
    cells = [_usual_condition(character, name, width) for name in usual]
    cells += (
        _padded(_condition_words(character, condition, width))
        for condition in character.conditions
        if not any(same(condition.name, name) for name in usual)
    )
    for held in phrases.ongoing_effects(character):
        spans = [(held.effect.name, NAME), (f"  {phrases.effect_details(character, held)}", DETAIL)]
        cells.append(_padded(rich(spans, width)))
    return cells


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
