"""Compact stat blocks for an encounter, two columns to a page."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tablekeep_gui.features.printing import creature_brief, figures, phrases, use_marks
from tablekeep_gui.features.printing.boxes import Box
from tablekeep_gui.features.printing.job import Job, Progress
from tablekeep_gui.features.printing.lettering import Span, rich, text
from tablekeep_gui.features.printing.pages import Page, Paginator, Section
from tablekeep_gui.features.printing.phrases import dotted
from tablekeep_gui.features.printing.styles import ACCENT, CELL, DETAIL, FLAVOUR, NAME, SMALL
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.headings import bulk_text
from tablekeep_rules.sheet.model import KIND_TITLES, Gear
from tablekeep_rules.sheet.money import money_text
from tablekeep_rules.sheet.ranks import rank_text
from tablekeep_rules.table.views.use_lines import UseLine, UseLines
from tablekeep_rules.wording import count, number

_NAME = NAME.sized(8.2)


def stat_block_pages(job: Job, progress: Progress) -> list[Page]:
    """Copies share one block, with a health track each."""
    title, characters = job.title or "Encounter", job.characters
    flow = Paginator(job.paper, columns=2)
    flow.banner(title, count(len(characters), "creature"))
    laid_out = 0
    for copies in _copies(characters):
        name = copies[0].name
        again = figures.heading(f"{name[:40]}, continued", flow.width)
        flow.add([Section([_block(copies, flow.width)], continued=again, gap=13)])
        laid_out += len(copies)
        progress(laid_out, len(characters))
    return flow.pages(title, title)


def _copies(characters: Iterable[Character]) -> list[list[Character]]:
    by_name: dict[str, list[list[Character]]] = {}
    groups = []
    for character in characters:
        namesakes = by_name.setdefault(character.name, [])
        group = next((g for g in namesakes if g[0] is character or g[0] == character), None)
        if group is None:
            namesakes.append(group := [])
            groups.append(group)
        group.append(character)
    return groups


def _block(copies: list[Character], width: float) -> Box:
    character = copies[0]
    sheet = character.sheet
    about = dotted(
        f"×{len(copies)}" if len(copies) > 1 else "",
        KIND_TITLES[sheet.kind],
        f"known as “{sheet.alias}”" if sheet.alias else "",
        "no dice" if sheet.kind == "simple" else "",
        f"size\u00a0{number(sheet.size)}" if sheet.size else "",
    )
    box = creature_brief.name_line(sheet.name, about, width)
    health, lines = character.health, UseLines(character)
    if health:
        for place in range(1, len(copies) + 1):
            label = f"#{place}  {health.name}" if len(copies) > 1 else health.name
            box.add(creature_brief.track(label, health, width), gap=3.5)
    box.add(rich(_facts(character, lines), width), gap=3)
    box.add(figures.line(width), gap=3).pad(1)
    attacks = lines.attacks
    for line in attacks:
        box.add(_attack(line, width), gap=2)
    box.add(figures.line(width), gap=3)
    box.add(creature_brief.dice_strip(character, width), gap=4).pad(3)
    listed = {
        "Pools": phrases.pool_pairs(pool for pool in character.pools if pool is not health),
        "Knows": creature_brief.learnt(character),
        "Now": creature_brief.states(character),
        "Carries": dotted(
            bulk_text(character) * bool(character.bulk.amount), money_text(sheet.purse, nothing="")
        ),
    }
    creature_brief.add_labelled(box, listed, width, gap=1)
    others = (line for entry in (*lines.abilities, *lines.gear.values()) for line in entry.lines)
    entries = [_entry(line, width) for line in others if line not in attacks]
    entries += (text(line, FLAVOUR, width) for line in sheet.notes.splitlines() if line.strip())
    if entries:
        box.add(figures.line(width), gap=3).pad(1)
    for entry in entries:
        box.add(entry, gap=2)
    return box


def _facts(character: Character, lines: UseLines) -> Iterator[Span]:
    """Those that are rolls give their dice, or a simple enemy's result."""
    rolls = phrases.fighting_rolls(character, lines)
    for label, value in phrases.fighting_facts(character):
        if label == character.ruleset.roles.bulk_limit:
            continue
        roll = rolls.get(label)
        yield f"{label} ".replace(" ", "\u00a0"), CELL
        yield use_marks.roll_text(roll) if roll else value, _NAME
        yield f"\u00a0({value})   " if roll else "   ", SMALL


def _attack(line: UseLine, width: float) -> Box:
    """Its dice and damage are bold, and the rest follows quietly."""
    spans = [
        (f"{line.full_name}  ", replace(_NAME, colour=ACCENT)),
        (f"{use_marks.roll_text(line.roll)} " if line.roll else "", _NAME),
        (f"against {line.against}" if line.against else "", CELL),
        (": " if line.damage and line.against else "", CELL),
        (use_marks.damage_text(line), _NAME),
    ]
    rest = replace(line, roll=None, against="", damage="")
    return rich(spans, width).add(_described(rest, "", width - 8), 8)


def _entry(line: UseLine, width: float) -> Box:
    return _described(line, f"{line.full_name} ", width)


def _described(line: UseLine, name: str, width: float) -> Box:
    item, said = line.part and line.part.item, use_marks.phrases_of(line)
    if isinstance(item, Gear):
        if item.rank is not None and not line.is_attack:
            said.insert(0, f"rank {rank_text(item.rank)}")
        said += [f"×{item.count}"] * (item.count != 1 or item.consumable)
        said += ["stowed"] * (not item.equipped)
    said += [f"Lock: {phrases.lock_text(line.lock)}"] if line.lock else []
    return rich([(name, _NAME), (dotted(*said), DETAIL), (f" {line.text}", FLAVOUR)], width)
