"""Compact stat blocks for an encounter, two columns to a page."""

from collections.abc import Iterable

from tablekeep_gui.features.printing import creature_brief, figures, phrases
from tablekeep_gui.features.printing.boxes import Box
from tablekeep_gui.features.printing.job import Job, Progress
from tablekeep_gui.features.printing.lettering import rich, text
from tablekeep_gui.features.printing.pages import Page, Paginator, Section
from tablekeep_gui.features.printing.phrases import dotted
from tablekeep_gui.features.printing.styles import DETAIL, FLAVOUR, NAME
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.in_words import described
from tablekeep_rules.sheet.model import KIND_TITLES, Gear
from tablekeep_rules.sheet.parts import Part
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
    sheet, ruleset = character.sheet, character.ruleset
    about = dotted(
        f"×{len(copies)}" if len(copies) > 1 else "",
        KIND_TITLES[sheet.kind],
        "no dice" if sheet.kind == "simple" else "",
        f"size\u00a0{number(sheet.size)}" if sheet.size else "",
    )
    box = creature_brief.name_line(sheet.name, about, width)
    box.add(creature_brief.dice_strip(character, width), gap=5).pad(3)
    health = character.pool(ruleset.roles.health)
    lines = {
        "Fights": phrases.pairs(phrases.fighting_facts(character)),
        "Pools": phrases.pool_pairs(pool for pool in character.pools if pool is not health),
        "Knows": creature_brief.learnt(character),
        "Now": creature_brief.states(character),
    }
    creature_brief.add_labelled(box, lines, width, gap=1)
    entries = [_gear(character, item, width) for item in sheet.gear]
    entries += (_entry(character, Part(ability), width) for ability in sheet.abilities)
    entries += (text(line, FLAVOUR, width) for line in sheet.notes.splitlines() if line.strip())
    if entries:
        box.add(figures.line(width), gap=3).pad(1)
    for entry in entries:
        box.add(entry, gap=2)
    if health:
        box.add(figures.line(width), gap=3).pad(1)
        for place in range(1, len(copies) + 1):
            label = f"#{place}  {health.name}" if len(copies) > 1 else health.name
            box.add(creature_brief.track(label, health, width), gap=3)
    return box


def _entry(character: Character, part: Part, width: float, lead: str = "") -> Box:
    item, words = part.item, described(character, part)
    details = dotted(
        lead, *words.phrases, f"Lock: {phrases.lock_text(words.lock)}" if words.lock else ""
    )
    spans = [(item.name, _NAME), (f" {details}", DETAIL), (f" {item.text.strip()}", FLAVOUR)]
    box = rich(spans, width)
    for action in item.actions:
        box.add(_entry(character, Part(action, item), width - 10), x=10, gap=1)
    return box


def _gear(character: Character, item: Gear, width: float) -> Box:
    node = character.node(item.name)
    die = phrases.die_text(node) if node and node.section == "gear" else ""
    return _entry(character, Part(item), width, die)
