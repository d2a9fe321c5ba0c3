"""The GM's one-page summary of a party."""

from tablekeep_gui.features.printing import creature_brief, phrases
from tablekeep_gui.features.printing.boxes import Box, stack
from tablekeep_gui.features.printing.job import Job, Progress
from tablekeep_gui.features.printing.lettering import isolated, rich
from tablekeep_gui.features.printing.pages import Page, Paginator, Section, on_one_page
from tablekeep_gui.features.printing.phrases import dotted
from tablekeep_gui.features.printing.styles import DETAIL
from tablekeep_rules.sheet.abilities import uses_left
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Ability, Gear
from tablekeep_rules.sheet.parts import Part
from tablekeep_rules.wording import count


def summary_pages(job: Job, progress: Progress) -> list[Page]:
    title, characters = job.title or "The party", job.characters
    rulesets = dict.fromkeys(one.ruleset.title for one in characters)
    subtitle = dotted("Party summary", count(len(characters), "character"), *rulesets)

    def fill(flow: Paginator) -> None:
        flow.banner(title, subtitle)
        for done, character in enumerate(characters, 1):
            flow.add([Section([_member(character, flow.width)], gap=11)])
            progress(done, len(characters))

    flow = on_one_page(job.paper, 1, fill)
    flow.leave_room_for("Notes")
    return flow.pages(title, title)


def _member(character: Character, width: float) -> Box:
    """The pools that wear down are at the left, to tick; what it can do is at the right."""
    sheet = character.sheet
    about = dotted(isolated(sheet.player), phrases.pairs(phrases.fighting_facts(character)))
    box = creature_brief.name_line(sheet.name, about, width).pad(4)

    narrow = 212.0
    hit = {rule.pool for rule in character.ruleset.damage_types}
    tracked = [pool for pool in character.pools if pool.name in hit]
    left = stack((creature_brief.track(pool.name, pool, narrow) for pool in tracked), gap=2)
    others = phrases.pool_pairs(pool for pool in character.pools if pool not in tracked)
    left.add(rich([(others, DETAIL.sized(7.5))], narrow), gap=2)

    wide = width - narrow - 10
    right = creature_brief.dice_strip(character, wide).pad(2)
    lines = {
        "Knows": creature_brief.learnt(character),
        "Abilities": dotted(*(_named(character, one) for one in sheet.abilities)),
        "Gear": dotted(*(_named(character, one) for one in sheet.gear)),
        "Now": creature_brief.states(character),
    }
    creature_brief.add_labelled(right, lines, wide, gap=0.5)
    return box.add(left.put(right, width - wide))


def _named(character: Character, source: Ability | Gear) -> str:
    """With its Lock's choice, and with what is left of anything that runs out."""
    notes = [*source.lock.chosen] if source.lock else []
    for part in (Part(source), *(Part(action, source) for action in source.actions)):
        if uses := uses_left(character, part):
            whose = f"{part.item.name} " if part.parent else ""
            notes.append(whose + "{}\u00a0of\u00a0{}".format(*uses))
    name = source.name
    if isinstance(source, Gear) and (source.consumable or source.count != 1):
        name += f"\u00a0×{source.count}"
    return isolated(f"{name} ({', '.join(notes)})" if notes else name)
