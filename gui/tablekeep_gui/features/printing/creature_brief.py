"""A creature at a glance: the pieces that stat blocks and the party summary share."""

from tablekeep_gui.features.printing import figures, phrases
from tablekeep_gui.features.printing.boxes import Box, spread
from tablekeep_gui.features.printing.lettering import CENTRE, isolated, rich, text, text_width
from tablekeep_gui.features.printing.phrases import dotted
from tablekeep_gui.features.printing.styles import ACCENT, BODY, DETAIL, FIGURE, LABEL, NAME
from tablekeep_rules.sheet.character import Character, Pool, RankedNode, Tier
from tablekeep_rules.sheet.in_words import condition_does, condition_time
from tablekeep_rules.wording import signed

_LABEL_WIDTH = 33.0
_TRACK_LABEL = 62.0
_CAPTION = LABEL.sized(6.2)
_DIE = 16.0


def name_line(name: str, about: str, width: float) -> Box:
    box = rich([(name, FIGURE.sized(12)), (f"   {about}", DETAIL)], width)
    return box.add(figures.line(width, ACCENT, 0.9), gap=1.5)


def add_labelled(box: Box, lines: dict[str, str], width: float, gap: float) -> None:
    """A line with no words is left out."""
    for label, words in lines.items():
        if words:
            line = Box().put(text(label, LABEL, _LABEL_WIDTH), y=1.6)
            line.put(rich([(words, BODY.sized(8.2))], width - _LABEL_WIDTH), _LABEL_WIDTH)
            box.add(line, gap=gap)


def track(label: str, pool: Pool, width: float) -> Box:
    """A pool's name and total, and its boxes to tick."""
    figure = phrases.pool_figure(pool, "/")
    spans = [(label, BODY.sized(8.2)), (f" {figure}", NAME.sized(8.2))]
    box, room = rich(spans, _TRACK_LABEL - 3), width - _TRACK_LABEL
    if pool.total > figures.MOST_TICKS:
        return box.put(figures.writing_line(room, 10), _TRACK_LABEL)
    return box.put(figures.ticks(pool.total, pool.used, room), _TRACK_LABEL, 1.2)


def dice_strip(character: Character, width: float) -> Box:
    """Each attribute as its die and each Tier as its number, over their names.

    A simple enemy throws none, so it shows its fixed-mediums.
    """
    members: list[RankedNode | Tier] = [n for n in character.nodes if n.section == "attributes"]
    members += character.tiers
    simple = character.sheet.kind == "simple"

    def needs(member: RankedNode | Tier) -> float:
        return max(text_width(member.name, _CAPTION) + 0.5, 20)

    return spread(members, needs, lambda member, each: _cell(member, each, simple), width, 2)


def _cell(member: RankedNode | Tier, width: float, simple: bool) -> Box:
    cell, left = Box(_DIE), (width - _DIE) / 2
    if simple:
        cell.centre(text(str(member.medium), FIGURE, width, CENTRE), 0, _DIE)
    elif isinstance(member, Tier):
        figure = rich([("T", LABEL), (str(member.tier), FIGURE)], width)
        cell.centre(figure, (width - figure.width) / 2, _DIE)
    else:
        left -= 4 if member.modifier else 0
        cell.put(figures.die(member.die, _DIE), left)
        if member.modifier:
            cell.centre(text(signed(member.modifier), NAME.sized(7.5), 24), left + _DIE + 1, _DIE)
    return cell.add(text(member.name, _CAPTION, width, CENTRE), gap=1)


def learnt(character: Character) -> str:
    """Skills and domains with their dice, or a simple enemy's with their fixed-mediums."""
    simple = character.sheet.kind == "simple"
    return phrases.pairs(
        (isolated(node.name), str(node.medium) if simple else phrases.die_text(node))
        for node in character.nodes
        if node.section in ("skills", "domains")
    )


def states(character: Character) -> str:
    parts = [
        (one.text, dotted(condition_does(character, one), condition_time(character, one)))
        for one in character.conditions
    ]
    parts += (
        (isolated(held.effect.name), phrases.effect_details(character, held))
        for held in phrases.ongoing_effects(character)
    )
    return dotted(*(f"{name} ({details})" if details else name for name, details in parts))
