"""What a player is spared, and a GM has no use for. Commands and docks are named by title."""

from tablekeep_rules.host.rulesets import bundled_ruleset
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.turns.alone import order_is_shared

# fmt: off
_GM_ONLY = frozenset((
    "Party", "Party gear and stash",
    "Print the party…", "Save to the bestiary", "Copy into the party",
    "Add to the order…", "Add every open sheet", "Start in the same order", "Hide or reveal",
    "Show the sheet of whoever has the turn", "Roll NPCs' due rolls at once", "Rest the party",
    "Start with the players' initiative…", "Finish the fight…", "Decline the loot",
    "Bring a wave now…", "Call off a wave…", "Forecast from here…",
    "Player screen", "Player screen: full screen", "Add a quick enemy…",
    "New campaign…", "Open a campaign…", "Recent campaigns", "Rename the campaign…",
    "Show its folder", "Find in the campaign", "Award points…", "Prepare an encounter…",
    "New creature for the bestiary…", "Add the examples", "Export the log for the players…",
    "Campaign dock", "Switch to playing a character", "Roll or type initiative…",
    "Set the clock…", "Recap of the last session",
    "Update sheets from the library…",
    "Reveal the name", "Reveal the name of every copy", "Hide the name",
    "Hide the name of every copy", "Show a picture…", "Set the scene from a picture…",
    "Next page of what is shown", "Previous page of what is shown", "Take down what is shown",
    "Clear the scene",
    "New page…", "Go to the notebook", "Back a page", "Forward a page", "Edit or read the page",
    "Rename or move the page…", "Earlier versions of the page…", "Show the page or passage",
    "Set the page as the scene",
))
_PLAYER_ONLY = frozenset(("Roll initiative…", "Switch to running a game"))
_FOR_A_SHARED_ORDER = frozenset((
    "Sequence dock", "Wait", "Stop waiting and act", "Move up", "Move down",
    "Remove from the order", "Remove the last fight's enemies",
))
_GM_VERBS = frozenset((
    "add", "join", "remove", "hide", "reveal", "name", "start", "next", "wait", "act", "draw",
))
# fmt: on

PLAYERS_MENUS = {"Campaign": "&Session"}
"""What is left of a menu may need another name."""


def _is_house(ruleset: Ruleset) -> bool:
    return not ruleset.game or ruleset != bundled_ruleset(ruleset.game)


def left_out(for_player: bool, table: Table, in_campaign: bool) -> frozenset[str]:
    """The commands that no menu lists. `Commands.run` still runs them."""
    if not for_player:
        return _PLAYER_ONLY
    house = any(_is_house(one.ruleset) for one in table.creatures.values())
    wanted_if = {
        "Close the campaign": in_campaign,
        "House rules…": in_campaign or house,
    } | dict.fromkeys(_FOR_A_SHARED_ORDER, order_is_shared(table))
    return _GM_ONLY | {title for title, wanted in wanted_if.items() if not wanted}


def unsuggested_verbs(for_player: bool) -> frozenset[str]:
    """The table commands that the command bar does not offer. Typed out, they work."""
    return _GM_VERBS if for_player else frozenset()
