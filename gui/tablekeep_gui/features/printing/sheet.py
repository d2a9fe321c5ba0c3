"""The character sheet: its head, the order of its parts, and how much room is left to write."""

from collections.abc import Callable
from functools import cache

from tablekeep_gui.features.printing import figures, phrases, sheet_lists
from tablekeep_gui.features.printing.boxes import GUTTER, Box, column_width, spread
from tablekeep_gui.features.printing.lettering import CENTRE, isolated, rich, text, text_width
from tablekeep_gui.features.printing.pages import Page, Paginator, Section, titled
from tablekeep_gui.features.printing.paper import Paper
from tablekeep_gui.features.printing.phrases import dotted
from tablekeep_gui.features.printing.sheet_nodes import NodeGrid
from tablekeep_gui.features.printing.sheet_pools import pool_rows
from tablekeep_gui.features.printing.styles import ACCENT, BODY, DETAIL, FAINT, LABEL, NAME, TITLE
from tablekeep_rules.ruleset.model import TRAINING_LIMIT, Mechanic, Ruleset
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.headings import bulk_text
from tablekeep_rules.sheet.model import KIND_TITLES, Sheet
from tablekeep_rules.wording import number

_PORTRAIT, _EMBLEM = 84.0, 38.0
_FACT = NAME.sized(10)
_ABILITY_KEY = "(cost; roll; defense; body parts)"
_MOST_SPARE, _MOST_SPARE_WHEN_LONG = 8, 3
_SQUEEZES = ((0.94, 1), (1, 0), (0.94, 0), (0.88, 0))
"""Scales, each with its number of empty lines, to try before a page is added."""
_LONGEST_FITTED = 4


def blank_pages(ruleset: Ruleset, paper: Paper) -> list[Page]:
    return sheet_pages(Character(Sheet(name=""), ruleset), paper, blank=True)


def sheet_pages(character: Character, paper: Paper, blank: bool = False) -> list[Page]:
    measured = cache(lambda width: _sections(character, width, blank))

    def laid_out(scale: float, spare: int) -> Paginator:
        flow = Paginator(paper, scale=scale)
        return flow.add(measured(flow.width)(spare))

    flow = _best_fit(laid_out)
    flow.rule_the_rest()
    title = character.ruleset.title
    return flow.pages(character.name or title, title, character.name)


def _best_fit(laid_out: Callable[[float, int], Paginator]) -> Paginator:
    """Saves a page if a little squeezing can; else gives each list the empty lines that fit."""
    flow = laid_out(1, 1)
    pages = len(flow.bodies)
    if pages > _LONGEST_FITTED:
        return flow
    for scale, spare in _SQUEEZES if pages > 1 else ():
        if len((tighter := laid_out(scale, spare)).bodies) < pages:
            return tighter
    for spare in range(2, (_MOST_SPARE if pages == 1 else _MOST_SPARE_WHEN_LONG) + 1):
        if len((roomier := laid_out(1, spare)).bodies) > pages:
            break
        flow = roomier
    return flow


def _sections(character: Character, width: float, blank: bool) -> Callable[[int], list[Section]]:
    """Measures once what is the same however many empty lines each list gets."""
    sheet = character.sheet
    top = [
        Section([_head(character, width, blank)]),
        Section(list(pool_rows(character.pools, width, blank))),
    ]
    grid = NodeGrid(character, width, blank)
    abilities = sheet_lists.ability_rows(character, width)
    gear = sheet_lists.gear_rows(character, width)
    ledger = sheet_lists.ledger_rows(sheet.ledger, width)
    paragraphs = sheet.notes.strip("\r\n").splitlines()
    notes = [Box().put(text(paragraph, BODY, width), y=2.5) for paragraph in paragraphs]

    def with_spare(spare: int) -> list[Section]:
        nodes = grid.sections(spare)
        for section in nodes[:1]:
            section.gap = 2
        conditions = sheet_lists.condition_rows(character, width, spare // 2 + 1)
        return [
            *top,
            *nodes,
            titled("Abilities", abilities, width, _ABILITY_KEY, spare or not abilities),
            titled("Gear", gear, width, "" if blank else bulk_text(character), spare or not gear),
            titled("Conditions and effects", conditions, width),
            *([titled("Advancement", ledger, width)] if ledger else []),
            titled("Notes", notes, width, spare=1),
        ]

    return with_spare


def _head(character: Character, width: float, blank: bool) -> Box:
    sheet, title = character.sheet, character.ruleset.title
    picture = _empty_portrait() if blank else figures.portrait(sheet.portrait, _PORTRAIT)
    room = width - picture.width - 14 if picture else width
    left = _EMBLEM + 10
    if blank:
        each = column_width(room - left, 3)
        words = _blank_line(dotted("Name", title), room - left - each - GUTTER)
        words.put(_blank_line("Player", each), room - left - each)
    else:
        fitting = (s for s in (25, 20) if text_width(sheet.name, TITLE.sized(s)) < room - left)
        frame = f"{sheet.frame} frame" if sheet.frame else ""
        player = f"played by {isolated(sheet.player)}" if sheet.player else ""
        words = rich([(sheet.name, TITLE.sized(next(fitting, 15)))], room - left)
        about = dotted(KIND_TITLES[sheet.kind], player, title, frame)
        words.add(text(about, DETAIL, room - left))
    box = Box().put(figures.emblem(_EMBLEM), y=4).put(words, left)
    box.add(_facts(character, room, blank), gap=7)
    return box.put(picture, width - picture.width) if picture else box


def _blank_line(label: str, width: float) -> Box:
    box = Box().put(figures.line(width, ACCENT, 0.9), y=31)
    return box.add(text(label, LABEL, width), gap=1.5)


def _empty_portrait() -> Box:
    box = figures.frame(_PORTRAIT, _PORTRAIT, FAINT)
    return box.put(text("Portrait", LABEL, _PORTRAIT, CENTRE), y=_PORTRAIT - 12)


def _facts(character: Character, width: float, blank: bool) -> Box:
    """Single values, each on a line over its label, as on a form."""
    sheet, ruleset = character.sheet, character.ruleset
    limit = character.value(TRAINING_LIMIT).amount
    has_limit = ruleset.has(Mechanic.TIERS) or limit != 1
    facts = [
        *phrases.fighting_facts(character),
        *([(TRAINING_LIMIT, number(limit))] if has_limit else []),
        ("Size", number(character.value("size").amount)),
        (ruleset.words.points[:1].upper() + ruleset.words.points[1:], number(sheet.xp)),
    ]
    if blank:
        facts = [facts[0], *((label, "") for label, _ in facts[1:])]

    def needs(fact: tuple[str, str]) -> float:
        return max(text_width(fact[0], LABEL), text_width(fact[1], _FACT), 30) + 1

    def cell(fact: tuple[str, str], each: float) -> Box:
        box = Box(14).put(text(fact[1], _FACT, each), y=1).add(figures.line(each), gap=0.5)
        return box.add(text(fact[0], LABEL, each), gap=1.5)

    return spread(facts, needs, cell, width, gutter=8)
