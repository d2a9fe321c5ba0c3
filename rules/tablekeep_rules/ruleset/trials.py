"""Trying a formula out, to find one that gives no sheet a usable number."""

from collections.abc import Iterator
from itertools import islice, product

from tablekeep_rules import limits
from tablekeep_rules.ruleset.formula import Formula, FormulaError
from tablekeep_rules.ruleset.hints import Known
from tablekeep_rules.wording import Number

_NUMBERS = (1, 0, limits.NUMBER, 2, 3, limits.RANK, -3)
_MOST_TRIALS = 300


def _trials(formula: Formula, ranks: Known) -> Iterator[dict[str, Number]]:
    """One name at one number, and all the others at another."""
    if not formula.names:
        yield {}
    for rest, own, chosen in product(_NUMBERS, _NUMBERS, formula.names):
        trial = dict.fromkeys(formula.names, rest) | {chosen: own}
        yield {n: max(0, min(v, limits.RANK)) if n in ranks else v for n, v in trial.items()}


def why_futile(formula: Formula, ranks: Known, counts: bool) -> tuple[str, bool]:
    """Why no trial gives a usable number, or nothing; and whether every trial raised an error.

    A formula that `counts` things is rounded down, so must reach 1.
    """
    reasons, failures = [], 0
    for trial in islice(_trials(formula, ranks), _MOST_TRIALS):
        try:
            amount = formula.evaluate(trial.__getitem__)
        except FormulaError as error:
            reasons.append(str(error))
            failures += 1
            continue
        if counts and amount < 1 and (amount or formula.names):
            reasons.append("The formula never reaches 1, so counts as 0. Raise it, or write 0.")
        elif amount != limits.bounded(amount):
            reasons.append(f"The formula is past the limit of {limits.NUMBER:,}. Make it smaller.")
        else:
            return "", False
    return reasons[0], failures == len(reasons)
