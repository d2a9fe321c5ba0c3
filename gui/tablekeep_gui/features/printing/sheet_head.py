"""The head of a sheet: its name, portrait and single values."""

from tablekeep_gui.features.printing import figures, phrases, use_marks
from tablekeep_gui.features.printing.boxes import GUTTER, Box, column_width, spread
from tablekeep_gui.features.printing.lettering import CENTRE, isolated, rich, text, text_width
from tablekeep_gui.features.printing.phrases import dotted
from tablekeep_gui.features.printing.styles import ACCENT, DETAIL, FAINT, LABEL, NAME, TITLE
from tablekeep_rules.dice.roll import Roll
from tablekeep_rules.ruleset.model import ARMOUR, TRAINING_LIMIT, Mechanic
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import KIND_TITLES
from tablekeep_rules.table.views.use_lines import UseLines
from tablekeep_rules.wording import number

_PORTRAIT, _EMBLEM = 74.0, 36.0
_FACT = NAME.sized(10)
_Fact = tuple[str, str, Roll | None]
"""A label, a value, and the dice that the value stands for."""


def head(character: Character, lines: UseLines | None, width: float) -> Box:
    """With no `lines`, that of a blank sheet."""
    sheet, title = character.sheet, character.ruleset.title
    picture = figures.portrait(sheet.portrait, _PORTRAIT) if lines else _empty_portrait()
    room = width - picture.width - 14 if picture else width
    left = _EMBLEM + 10
    if lines:
        fitting = (s for s in (23, 19) if text_width(sheet.name, TITLE.sized(s)) < room - left)
        frame = f"{sheet.frame} frame" if sheet.frame else ""
        player = f"played by {isolated(sheet.player)}" if sheet.player else ""
        words = rich([(sheet.name, TITLE.sized(next(fitting, 15)))], room - left)
        about = dotted(KIND_TITLES[sheet.kind], player, title, frame)
        words.add(text(about, DETAIL, room - left), gap=-1)
    else:
        each = column_width(room - left, 3)
        words = _blank_line(dotted("Name", title), room - left - each - GUTTER)
        words.put(_blank_line("Player", each), room - left - each)
    box = Box().put(figures.emblem(_EMBLEM), y=3).put(words, left)
    box.add(spread(_facts(character, lines), _needs, _cell, room, gutter=8), gap=5)
    return box.put(picture, width - picture.width) if picture else box


def _blank_line(label: str, width: float) -> Box:
    box = Box().put(figures.line(width, ACCENT, 0.9), y=29)
    return box.add(text(label, LABEL, width), gap=1.5)


def _empty_portrait() -> Box:
    box = figures.frame(_PORTRAIT, _PORTRAIT, FAINT)
    return box.put(text("Portrait", LABEL, _PORTRAIT, CENTRE), y=_PORTRAIT - 12)


def _facts(character: Character, lines: UseLines | None) -> list[_Fact]:
    sheet, ruleset = character.sheet, character.ruleset
    limit = character.value(TRAINING_LIMIT).amount
    has_limit = ruleset.has(Mechanic.TIERS) or limit != 1
    facts = [
        *phrases.fighting_facts(character),
        *([(TRAINING_LIMIT, number(limit))] if has_limit else []),
        ("Size", number(character.value("size").amount)),
        (ruleset.words.points[:1].upper() + ruleset.words.points[1:], number(sheet.xp)),
    ]
    if not lines:
        labels = [label for label, _ in facts[1:]] + ["Frame"] * bool(ruleset.frames)
        if ruleset.armour_counts and ARMOUR not in labels:
            labels.insert(1, ARMOUR)
        return [(*facts[0], None), *((label, "", None) for label in labels)]
    rolls = phrases.fighting_rolls(character, lines)
    return [(label, value, rolls.get(label)) for label, value in facts]


def _dice(fact: _Fact) -> Box:
    return use_marks.dice(fact[2], 90) if fact[2] else Box()


def _needs(fact: _Fact) -> float:
    label, value, roll = fact
    figure = text_width(value, DETAIL if roll else _FACT) + _dice(fact).width + 2
    return max(text_width(label, LABEL), figure, 28) + 1


def _cell(fact: _Fact, width: float) -> Box:
    """A value on a line over its label, as on a form."""
    (label, value, roll), box = fact, _dice(fact)
    if roll:
        box.put(text(value, DETAIL, width - box.width - 1), box.width + 1, 2)
    else:
        box.put(text(value, _FACT, width), y=1)
    box.height = max(box.height, 14)
    return box.add(figures.line(width), gap=1.5).add(text(label, LABEL, width), gap=1)
