"""Putting sheets at a table, with no files."""

from support.parsing import parse_sheet
from support.samples import SAMPLES
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.turns.roster import Add


def character(sample, name=None):
    text = sample if ":" in sample else (SAMPLES / f"{sample}.yaml").read_text(encoding="utf-8")
    if name:
        text = text.replace(f"name: {sample.capitalize()}\n", f"name: '{name}'\n", 1)
    file = parse_sheet(text)
    return Character(file.sheet, file.ruleset)


def seat(host, sample, initiative, name=None, **options):
    """Puts a sample into the order with no file, and gives the id of the last to arrive."""
    host.perform(Add(character(sample, name), initiative=initiative, **options))
    return max(host.table.creatures)
