from fractions import Fraction

import pytest

import tablekeep_rules
from support.samples import SAMPLES
from tablekeep_rules import TablekeepError, odds, play, show

DARREN = SAMPLES / "darren.yaml"


def test_the_public_names_are_few():
    assert tablekeep_rules.__all__ == [
        "TablekeepError",
        "__version__",
        "forecast",
        "odds",
        "play",
        "show",
    ]


def test_each_function():
    assert show(str(DARREN))["pools"]["Energy"] == {"total": 8, "left": 8}
    assert odds(DARREN, ["Power", "Grappling"], dc=9) == Fraction(47, 96)
    assert odds(DARREN, "Agility", dc=9, situation="+2") == Fraction(2, 8)
    before = DARREN.read_bytes()
    table = play("add darren.yaml at 1\ndamage Darren 5", folder=SAMPLES)
    assert table["creatures"]["Darren"]["pools"]["Grit"]["left"] == 9
    assert DARREN.read_bytes() == before


def test_bad_input_raises_one_kind_of_error():
    with pytest.raises(TablekeepError, match="missing"):
        show(SAMPLES / "missing.yaml")
    with pytest.raises(TablekeepError, match="Did you mean Power"):
        odds(DARREN, ["Powr"], dc=3)
    with pytest.raises(TablekeepError, match="line 2: Nothing is due"):
        play("\nresolve")
