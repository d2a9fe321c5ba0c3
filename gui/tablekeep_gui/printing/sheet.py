"""The character sheet: its head, the order of its parts, and how much room is left to write."""

from tablekeep_gui.printing import figures, phrases, sheet_lists
from tablekeep_gui.printing.boxes import Box, beside, column_width
from tablekeep_gui.printing.lettering import (
    ACCENT,
    BODY,
    CENTRE,
    DETAIL,
    FAINT,
    LABEL,
    NAME,
    TITLE,
    text,
    text_width,
)
from tablekeep_gui.printing.pages import Flow, Page, Section, titled
from tablekeep_gui.printing.paper import Paper
from tablekeep_gui.printing.phrases import dotted
from tablekeep_gui.printing.sheet_nodes import NodeGrid
from tablekeep_gui.printing.sheet_pools import pool_rows
from tablekeep_rules.ruleset.model import TRAINING_LIMIT, Mechanic, Ruleset
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import KIND_TITLES, Sheet
from tablekeep_rules.wording import number

_PORTRAIT = 84.0
_MOST_SPARE = 8


def blank_pages(ruleset: Ruleset, paper: Paper) -> list[Page]:
    return sheet_pages(Character(Sheet(name=""), ruleset), paper, blank=True)


def sheet_pages(character: Character, paper: Paper, blank: bool = False) -> list[Page]:
    """Each list gets as many empty lines as the last page has room for, and at least one."""
    width, sheet = Flow(paper).width, character.sheet
    top = [
        Section([_head(character, width, blank)]),
        Section(list(pool_rows(character.pools, width, blank))),
    ]
    grid = NodeGrid(character, width, blank)
    abilities = sheet_lists.ability_rows(character, width)
    gear = sheet_lists.gear_rows(character, width)
    ledger = sheet_lists.ledger_rows(sheet.ledger, width)
    empty = figures.writing_line(width)
    notes = [
        Box().put(text(paragraph, BODY, width), y=2.5)
        for paragraph in sheet.notes.strip("\r\n").splitlines()
    ]

    def laid_out(spare: int) -> Flow:
        nodes = grid.sections(spare)
        for section in nodes[:1]:
            section.gap = 2
        conditions = sheet_lists.condition_rows(character, width, (spare + 1) // 2)
        sections = [
            *top,
            *nodes,
            titled("Abilities", abilities + [empty] * spare, width, "cost; roll; defense; body"),
            titled("Gear", gear + [empty] * spare, width, "" if blank else _load(character)),
            titled("Conditions and effects", conditions, width),
            *([titled("Advancement", ledger, width)] if ledger else []),
            titled("Notes", notes + [empty] * (spare // 2 if notes else (spare + 1) // 2), width),
        ]
        return Flow(paper).add(sections)

    flow = laid_out(1)
    for spare in range(2, _MOST_SPARE + 1 if len(flow.bodies) < 10 else 0):
        roomier = laid_out(spare)
        if len(roomier.bodies) > len(flow.bodies):
            break
        flow = roomier
    flow.rule_the_rest()
    title = phrases.ruleset_title(character.ruleset)
    return flow.pages(character.name or title, dotted([character.name[:60], title, "Tablekeep"]))


def _load(character: Character) -> str:
    limit = character.ruleset.roles.bulk_limit
    carried = f"bulk {number(character.bulk.amount)}"
    if limit:
        return f"{carried} of {number(character.value(limit).amount)}"
    return carried if character.bulk.amount else ""


def _head(character: Character, width: float, blank: bool) -> Box:
    sheet, title = character.sheet, phrases.ruleset_title(character.ruleset)
    picture = _empty_portrait() if blank else figures.portrait(sheet.portrait, _PORTRAIT, _PORTRAIT)
    room = width - picture.width - 14 if picture else width
    if blank:
        box = Box().put(figures.line(room, ACCENT, 0.9), y=30)
        box.add(text(dotted(["Name", title]), LABEL, room), gap=1.5)
    else:
        size = next((s for s in (25, 20) if text_width(sheet.name, TITLE.sized(s)) < room), 15)
        frame = f"{sheet.frame} frame" if sheet.frame else ""
        player = f"played by {sheet.player}" if sheet.player else ""
        box = Box().put(text(sheet.name, TITLE.sized(size), room))
        box.add(text(dotted([KIND_TITLES[sheet.kind], player, title, frame]), DETAIL, room))
    box.add(_facts(character, room, blank), gap=7)
    return box.put(picture, width - picture.width) if picture else box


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
        *phrases.own_values(character),
        *([(TRAINING_LIMIT, number(limit))] if has_limit else []),
        ("Size", number(character.value("size").amount)),
        (ruleset.words.points[:1].upper() + ruleset.words.points[1:], number(sheet.xp)),
    ]
    if blank:
        facts = [("Player", ""), facts[0], *((label, "") for label, _ in facts[1:])]
    rows = -(-len(facts) // 8)
    columns = -(-len(facts) // rows)
    each, box = column_width(width, columns, 8), Box()
    for start in range(0, len(facts), columns):
        row = facts[start : start + columns]
        values = [text(value, NAME.sized(9 if each < 56 else 10), each) for _, value in row]
        height = max(14, *(value.height for value in values))
        cells = [
            Box()
            .put(value, y=height - value.height)
            .add(figures.line(each), gap=0.5)
            .add(text(label, LABEL, each), gap=1.5)
            for (label, _), value in zip(row, values, strict=True)
        ]
        box.add(beside(cells, each, 8), gap=4 if start else 0)
    return box
