"""Bundled data: rulesets, starter content, rule summaries, fonts and icons."""

from pathlib import Path

ROOT = Path(__file__).parent
