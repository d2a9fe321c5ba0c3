"""The forecast's baseline: the sample ambush, weapons only, in a plain loop over `apply`.

It runs on the code of the first release, whose folder is its argument, and prints ms a fight.
"""

import random
import sys
import time
from pathlib import Path

FIGHTS = 100


def main(release):
    sys.path[:0] = [str(release / "rules"), str(release / "resources")]
    from tablekeep_rules.files.encounters import read_encounter
    from tablekeep_rules.host.encounters import start_encounter
    from tablekeep_rules.host.keeper import Keeper
    from tablekeep_rules.table.attacks import Attack
    from tablekeep_rules.table.rolling import Side
    from tablekeep_rules.table.sequence import NextTurn

    from tablekeep_rules.host.host import Host
    from tablekeep_rules.table.apply import apply
    from tablekeep_rules.table.due import Resolve, Skip

    home, host = release / "resources/tablekeep_resources/starter/combined", Host()
    encounter = read_encounter(home / "encounters/ambush-on-the-causeway.yaml")
    party = sorted((home / "party").iterdir())
    start = start_encounter(encounter, home, host.table, Keeper(host, None), party)
    dice = random.Random(1)

    def play(table, action):
        return apply(table, action, lambda sides: dice.randint(1, sides)).table

    def standing(table, pc):
        everybody = table.creatures.values()
        return [one.id for one in everybody if one.is_pc == pc and not one.character.out_cold]

    began = time.perf_counter()
    for _ in range(FIGHTS):
        table = play(host.table, start)
        while standing(table, True) and standing(table, False) and table.round <= 50:
            active = table[table.active]
            if not active.character.out_cold:
                target = dice.choice(standing(table, not active.is_pc))
                table = play(table, Attack(Side(active.id), Side(target)))
            for action in (None, NextTurn()):
                table = play(table, action) if action else table
                while table.due:
                    table = play(table, Skip() if table.due[0].kind == "ruling" else Resolve())
    print((time.perf_counter() - began) * 1000 / FIGHTS)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
