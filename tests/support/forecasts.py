"""Small fights to forecast, written as people would write them."""

from tablekeep_resources import ROOT
from tablekeep_rules.host.forecast.matchups import matchup_in
from tablekeep_rules.table.forecast.matchup import Arena

STARTERS = sorted((ROOT / "starter").glob("*/encounters/*.yaml"))
AMBUSH = ROOT / "starter" / "combined" / "encounters" / "ambush-on-the-causeway.yaml"


def fighter(kind="pc", body=6, power=2, agility=1, damage=1, more="", gear=""):
    """A Nemron sheet with a club, whose attack is its Power against the other's Agility."""
    return (
        f"ruleset: nemron\nkind: {kind}\nattributes: {{Power: {power}, Agility: {agility}}}\n"
        f"pools: {{Body: {{total: {body}}}}}\n{more}\n"
        f"gear:\n  - {{name: Club, roll: [Power], damage: {damage}, wielded: true}}\n{gear}"
    )


def script(folder, then="", **sheets):
    """The sheets act in the order in which they are given, and the fight has started."""
    lines = []
    for place, (name, text) in enumerate(sheets.items()):
        (folder / f"{name}.yaml").write_text(f"name: {name}\n{text}", encoding="utf-8")
        lines.append(f"add {name}.yaml at {50 - place}")
    path = folder / "fight.txt"
    path.write_text("\n".join([*lines, "start", then]), encoding="utf-8")
    return path


def logged(path, number=0, focus=False):
    """The lines of one fight."""
    log = []
    Arena(matchup_in(path, 1, focus)).play(number, log)
    return [event.text for event in log]


def first_turn(path, **options):
    lines = logged(path, **options)
    return lines[: next((at for at, line in enumerate(lines) if line.endswith("'s turn")), None)]
