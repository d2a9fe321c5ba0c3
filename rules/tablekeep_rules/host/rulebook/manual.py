"""Writes docs/rules.md: `python -m tablekeep_rules.host.rulebook.manual > docs/rules.md`."""

import sys
from itertools import groupby

from tablekeep_rules.host.rulebook.summaries import STANDINGS, Passage, Standing, Summary, summaries
from tablekeep_rules.ruleset.model import Ruleset

_HEAD = """\
<!-- Made from resources/tablekeep_resources/rules.yaml. Edit that, then run:
     python -m tablekeep_rules.host.rulebook.manual > docs/rules.md -->

# The rules Tablekeep plays by

Tablekeep plays Nemron RPG (Andre Engelbrecht, CC BY-SA 4.0), Rising Legends (Grinning Demon Games)
and Combined, its own blend of the two. It is unofficial. It was built from one rulebook page of
each game, and those leave gaps, so every statement has a standing:

| Standing | Means |
|---|---|
{standings}

In one game's own ruleset, a rule taken from the other game's page counts as Ours. A name in `code`
is an option under [House rules](house-rules.md).

The Rules dock has this page in the window, for the ruleset in play. F1 on a control opens the rule
behind it there, as does a click on a log line or a due item.
"""


def _titles(rulesets: list[Ruleset]) -> str:
    return ", ".join(ruleset.title for ruleset in rulesets)


def _row(rule: Summary, part: Passage) -> str:
    under: dict[Standing, list[Ruleset]] = {}
    for ruleset in filter(part.holds, rule.rulesets):
        under.setdefault(part.standing(ruleset), []).append(ruleset)
    standings = (
        standing if rulesets == rule.rulesets else f"{standing} in {_titles(rulesets)}"
        for standing, rulesets in under.items()
    )
    return f"| {part.text}{f' `{part.option}`' if part.option else ''} | {'; '.join(standings)} |"


def _section(rule: Summary) -> str:
    rows = "\n".join(_row(rule, part) for part in rule.parts)
    paragraphs = [
        f"### {rule.id} {rule.title}",
        f"Rulesets: {_titles(rule.rulesets)}.",
        f"| Rule | Standing |\n|---|---|\n{rows}",
        f"*{rule.example}*" if rule.example else "",
        f"**In the window:** {rule.where}",
    ]
    return "\n\n".join(filter(None, paragraphs))


def page() -> str:
    standings = "\n".join(f"| {name} | {meaning} |" for name, meaning in STANDINGS.items())
    blocks = [_HEAD.format(standings=standings).rstrip()]
    for chapter, rules in groupby(summaries().values(), key=lambda rule: rule.chapter):
        blocks += [f"## {chapter}", *map(_section, rules)]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(page().encode())
