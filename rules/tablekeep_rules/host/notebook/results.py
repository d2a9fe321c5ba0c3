"""Rolls and draws as lines of Markdown, in which a drawn row keeps its links and dice."""

from collections.abc import Sequence
from urllib.parse import quote

from tablekeep_rules.files.campaign.notebook import NOTEBOOK
from tablekeep_rules.files.campaign.notebook_marks import escaped
from tablekeep_rules.host.notebook.index import Leaf, PageIndex
from tablekeep_rules.table.core.events import Event
from tablekeep_rules.table.rolls.draw import RULE
from tablekeep_rules.wording import number

_LINKS_IN_A_PARAGRAPH = 30


def is_result(event: Event) -> bool:
    """A draw, or plain dice."""
    return event.result is not None and event.rule in (RULE, "R11")


def results_text(index: PageIndex, events: Sequence[Event]) -> tuple[str, str]:
    """The page that the latest row is on, from which links are followed, and a line for each."""
    files, lines = [], []
    for result in (event.result for event in events if event.result):
        outcome, name = result.outcomes[0], result.names[0]
        line = f"**{number(outcome.result)}** on {outcome.roll.title.replace('*', '×')}"
        if event_words := escaped(result.note):
            for leaf in index.leaves.values():
                for one in (one for one in leaf.tables if one.table.name == name):
                    rows = one.table.rows_for(outcome.result)
                    if "; and ".join(row.words for row in rows) == result.note:
                        event_words = "; and ".join(row.source for row in rows)
                        files.append(leaf.target.file)
            line = f"**{escaped(name)}, {number(outcome.result)}:** {event_words}"
        lines.append(line)
    return next(iter(files), f"{NOTEBOOK}/results.md"), "\n\n".join(lines)


def backlinks_text(leaves: Sequence[Leaf]) -> str:
    links = [f"[{escaped(one.target.name)}](/{quote(one.target.file)})" for one in leaves]
    starts = range(0, len(links), _LINKS_IN_A_PARAGRAPH)
    lines = (" · ".join(links[at : at + _LINKS_IN_A_PARAGRAPH]) for at in starts)
    return "Linked from " * bool(links) + "\n\n".join(lines)
