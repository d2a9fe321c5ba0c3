import ast
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.formula import Formula, FormulaError
from tablekeep_rules.ruleset.units import distance_text, metres

NAMES = {"Power": 5, "Training Limit": 3, "size": -2}


def value(text):
    return Formula(text).evaluate(NAMES.__getitem__)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 + 2 * 3", 7),
        ("10 - 3 - 2", 5),
        ("12 / 3 / 2", 2),
        ("1 / 3 * 3", 1),
        ("0.1 + 0.2", Fraction(3, 10)),
        ("2 ^ 3 ^ 2", 512),
        ("-2 ** 2", -4),
        ("2 ^ size", Fraction(1, 4)),
        ("2 × Training Limit − Power ÷ 2", Fraction(7, 2)),
        ("floor(-Power / 2) + ceil(Power / 2)", 0),
        ("max(size, 0, 1) + MIN(Power, Training Limit)", 4),
    ],
)
def test_arithmetic_is_exact(text, expected):
    assert value(text) == expected


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "Expected a number or a name at the end"),
        ("2 Power", "at “Power”"),
        ("(1 + 2", "Expected “\\)”"),
        ("sqrt(4)", "no function “sqrt”"),
        ("Power.real", "at “.”"),
        ("1 / (Power - 5)", "divides by 0"),
        ("0 ^ size", "divides by 0"),
        ("2 ^ 0.5", "whole number"),
        ("9 ^ 9 ^ 9", "whole number up to 100"),
        ("((9 ^ 100) ^ 100) ^ 100", "too large"),
        ("1" + "+1" * 250, "500 characters"),
        ("(" * 30 + "1" + ")" * 30, "nest 30 deep"),
        ("-" * 400 + "1", "nest 30 deep"),
    ],
)
def test_a_bad_formula_says_why(text, why):
    with pytest.raises(FormulaError, match=why):
        value(text)


def test_formulas_at_the_limits_work():
    longest = "10" + "+1" * 249
    assert len(longest) == limits.FORMULA_LENGTH
    assert value(longest) == 259
    assert value("(" * 29 + "1" + ")" * 29) == 1
    assert value("2 ^ 100") == 2**100


def test_a_formula_lists_its_names_and_shows_their_values():
    formula = Formula("Power * Training Limit - Power")
    assert formula.names == ("Power", "Training Limit")
    assert formula.filled_in(NAMES.get) == "Power 5 × Training Limit 3 − Power 5"


def by_python(node):
    if isinstance(node, ast.Constant):
        return Fraction(node.value)
    if isinstance(node, ast.UnaryOp):
        return -by_python(node.operand)
    method = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv"}[type(node.op)]
    return getattr(by_python(node.left), f"__{method}__")(by_python(node.right))


sums = st.recursive(
    st.integers(0, 20).map(str),
    lambda inner: (
        st.tuples(inner, st.sampled_from("+-*/"), inner).map(" ".join)
        | inner.map("({})".format)
        | inner.map("-{}".format)
    ),
    max_leaves=10,
)


@given(sums)
def test_precedence_is_pythons(text):
    try:
        expected = by_python(ast.parse(text, mode="eval").body)
    except ZeroDivisionError:
        with pytest.raises(FormulaError):
            value(text)
    else:
        assert value(text) == expected


PIECES = [*"+-*/^(),. 0279×²٣", "**", "min", "max(", "floor(", "Power", "1.5", "99999"]


@settings(max_examples=300)
@given(st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_a_number_or_a_formula_error(text):
    with suppress(FormulaError):
        assert isinstance(Formula(text).evaluate(lambda _: 3), int | Fraction)


def test_distances_are_read_in_either_unit_and_shown_in_the_rulesets():
    assert metres("200 ft") == metres("60.96m") == metres("200", "feet") == Fraction("60.96")
    assert distance_text("200 FT", "metres") == "61 m"
    assert distance_text("3.048 meters", "feet") == "10 ft"
    with pytest.raises(Refusal, match="not a distance"):
        metres("far")
