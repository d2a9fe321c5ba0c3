"""Sheets and rulesets from text."""

from pathlib import Path

from tablekeep_rules.files.rulesets import load_ruleset
from tablekeep_rules.files.sheets import read_sheet


def parse_sheet(text, folder=None):
    return read_sheet(text.encode(errors="replace"), (folder or Path()) / "sheet.yaml")


def parse_ruleset(text, folder):
    (folder / "house-rules.yaml").write_text(text, encoding="utf-8")
    return load_ruleset("house-rules.yaml", folder)
