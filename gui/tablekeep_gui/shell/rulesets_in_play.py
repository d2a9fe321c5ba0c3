"""Which rulesets the window is playing by."""

from tablekeep_gui.shell.window import Window
from tablekeep_rules.host.rulesets import BUNDLED, bundled_ruleset
from tablekeep_rules.ruleset.model import Ruleset


def ruleset_in_play(window: Window) -> Ruleset:
    """That of the sheet in front, else the table's, else the default."""
    current = window.store.current
    return current.ruleset if current else window.store.table.ruleset or bundled_ruleset("combined")


def rulesets_at_hand(window: Window) -> list[Ruleset]:
    """The one in play, the others at the table, then the bundled ones."""
    table, found = window.store.table, [ruleset_in_play(window)]
    seated = {id(one.ruleset): one.ruleset for one in table.creatures.values()}
    for ruleset in (table.house, *seated.values(), *map(bundled_ruleset, BUNDLED)):
        if ruleset and ruleset not in found:
            found.append(ruleset)
    return found
