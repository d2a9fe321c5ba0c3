"""Paper and the terminal give worked-out numbers, and what is left of things."""

import pytest

from support.healer import ADA
from support.seating import character
from tablekeep_gui.console.text import character_text

BURNING = """\
name: Bo
ruleset: rising-legends
conditions: {Burning: 5}
timers: [{name: Burning, stacks: 5, turns: 1}]
effects: [{name: Barrier, shield: 4, turns: 2}]
"""
WORKED_OUT = ("heal 3", "shield 6", "2 of 3 uses a rest", "3 Electric damage", "Needles (10 left)")


@pytest.mark.parametrize("kind", ["sheets", "stat-blocks", "cards"])
def test_pages_have_numbers_and_no_formulas(printed, kind):
    pdf = printed(character(ADA), character(BURNING), kind=kind, full_pools=False)
    assert "heal 3" in pdf.text.lower() and "shield 6" in pdf.text.lower()
    assert not pdf.missing("2 of 3 uses a rest", "3 Electric")
    assert pdf.has("Needles (10 left)")
    if kind != "cards":
        assert not pdf.missing("2 Heat damage a round", "1 turn", "shield 4 left", "2 turns")
    assert not pdf.has("+ Level")


def test_the_summary_has_what_is_left(printed):
    pdf = printed(character(ADA), kind="summary", full_pools=False)
    assert not pdf.missing("Barrier (2 of 2)", "Wand (Spark 2 of 3)", "Cordial ×2")


def test_full_pools_give_the_uses_back_too(printed):
    assert printed(character(ADA), kind="summary").has("Spark 3 of 3")


def test_the_terminal_has_the_same():
    ada, bo = character_text(character(ADA)), character_text(character(BURNING))
    assert [phrase for phrase in WORKED_OUT if phrase not in ada] == []
    assert "  Cordial · consumable · ×2\n    Drink · heal 3\n" in ada
    assert "  Burning 5 · 2 Heat damage a round · 1 turn\n" in bo
    assert bo.count("Heat damage") == 1
    assert "  Barrier · shield 4 left · 2 turns" in bo
