"""A forecast as text for a terminal."""

from tablekeep_rules.table.forecast.tally import Tally
from tablekeep_rules.wording import count, percent


def forecast_text(tally: Tally) -> str:
    fates = tally.fates
    width = max(len(one.name) for one in fates)
    rows = (
        f"{name:<{width}}  {percent(down):>5}  {health:6.1f}  {dealt:5.1f}  {taken:5.1f}"
        for name, _, _, down, health, dealt, taken in fates
    )
    head = (
        f"{tally.word}: {tally.chance_text}, in {count(tally.fights, 'fight')}",
        tally.length_text,
    )
    titles = f"{'':<{width}}  Falls  Health  Deals  Takes"
    return "\n".join((*head, "", titles, *rows, "", *tally.line_up.left_out(tally.used)))
