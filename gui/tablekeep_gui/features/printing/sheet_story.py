"""What follows the gear: companions, the story, the ledger and notes."""

from collections.abc import Iterator, Sequence

from tablekeep_gui.features.printing import figures
from tablekeep_gui.features.printing.boxes import Box, column_width
from tablekeep_gui.features.printing.lettering import RIGHT, isolated, rich, text
from tablekeep_gui.features.printing.markdown import markdown_rows
from tablekeep_gui.features.printing.pages import Section, titled
from tablekeep_gui.features.printing.phrases import dotted
from tablekeep_gui.features.printing.styles import BODY, DETAIL, NAME
from tablekeep_gui.features.printing.tables import ruled_rows
from tablekeep_rules.sheet import ranks
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import LedgerEntry
from tablekeep_rules.sheet.parts import has_section
from tablekeep_rules.wording import signed


def story_sections(
    character: Character, width: float, ledger: bool, companions: Sequence[str]
) -> list[Section]:
    """Notes come last, so that the rest of their page can be ruled for more."""
    sheet, sections = character.sheet, []
    lines = {
        "Companions": dotted(*map(isolated, companions)),
        f"Not used in {character.ruleset.title}": dotted(*_unused(character)),
    }
    for title, words in lines.items():
        sections += [titled(title, _paragraphs(words, width), width)] if words else []
    for chapter in sheet.story:
        rows = markdown_rows(chapter.text, width)
        sections.append(titled(chapter.name, rows, width, spare=0 if rows else 2))
    if ledger:
        sections.append(titled("Advancement", _ledger_rows(sheet.ledger, width), width, spare=1))
    notes = _paragraphs(sheet.notes, width)
    return sections + ([titled("Notes", notes, width)] if notes else [])


def described(texts: Sequence[tuple[str, str]], width: float) -> list[Section]:
    """The abilities' own words, where page one had no room for them."""
    rows = []
    for name, words in texts:
        row = rich([(name, NAME.sized(8.4))], 127).put(
            text(words, BODY.sized(8.2), width - 132), 132
        )
        rows.append(Box().put(row, y=2.5).add(figures.line(width), gap=2.5))
    return [titled("About the abilities", rows, width)] if rows else []


def _paragraphs(words: str, width: float) -> list[Box]:
    lines = words.strip("\r\n").splitlines() if words.strip() else []
    return [Box().put(text(line, BODY, width), y=2.5) if line else Box(4) for line in lines]


def _unused(character: Character) -> Iterator[str]:
    """What a sheet keeps from another ruleset."""
    sheet, ruleset = character.sheet, character.ruleset
    if not has_section(ruleset, "skills"):
        nodes = (*sheet.attributes, *sheet.skills, *sheet.domains)
        yield from (f"{isolated(node.name)} {ranks.rank_text(node.rank)}" for node in nodes)
    if not has_section(ruleset, "tiers"):
        yield from (f"{isolated(tier.name)} {tier.amount}" for tier in sheet.tiers)


def _ledger_rows(ledger: tuple[LedgerEntry, ...], width: float) -> list[Box]:
    each, cells = column_width(width, 2), []
    for entry in ledger:
        spans = [(f"{entry.date}  " if entry.date else "", DETAIL), (entry.text, BODY)]
        points = text(signed(entry.points) if entry.points else "", NAME, each, RIGHT)
        cells.append(Box().put(rich(spans, each - points.width - 6).put(points), y=3).pad(3))
    return list(ruled_rows(cells, 2, each))
