"""The Table menu."""

from collections.abc import Callable
from functools import partial

from tablekeep_gui.features.sequence import forms
from tablekeep_gui.features.sequence.deeds import Deed, Who, deed, under
from tablekeep_gui.features.sequence.turns import onward, pass_turn
from tablekeep_gui.shell.window import Window
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.conditions.pools import Rest
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, whom
from tablekeep_rules.table.due import Resolve, ResolveAll, Skip
from tablekeep_rules.table.turns import fights
from tablekeep_rules.table.turns.alone import CountTurn
from tablekeep_rules.table.turns.roster import Hide, Join, Move, Remove
from tablekeep_rules.table.turns.sequence import Act, End, Start, Wait
from tablekeep_rules.table.turns.time import RollAndGoOn

DUE_MENU = "D&ue items"


def _for_table(
    place: int, title: str, action: Action, shortcut: str = "", *, unless: Callable[[Table], str]
) -> Deed:
    """`unless` is a quick stand-in for trying the action, which may touch every creature."""
    return Deed(
        place,
        title,
        lambda window, _: window.store.perform(action),
        shortcut,
        lambda table, _: unless(table),
        for_creatures=False,
        occasional=True,
    )


def _no_sequence(table: Table) -> str:
    return "" if table.round else "No sequence is running."


def _nothing_due(table: Table) -> str:
    return "" if table.due else "Nothing is due."


def _no_time_left(table: Table) -> str:
    return "" if table.rounds_to_pass else "No time is left to pass."


def _time_stands(table: Table, _: Who) -> str:
    if table.round:
        return "Time passes only outside a sequence: end it first."
    return "" if table.playing else "Nobody is at the table for time to pass for."


def _all_placed(table: Table, _: Who) -> str:
    return "" if fights.outside_order(table) else "No open sheet is outside the order."


def _no_leftovers(table: Table, _: Who) -> str:
    return "" if fights.leftover_enemies(table) else "No enemies are left over from a fight."


def _nothing_to_keep(table: Table, _: Who) -> str:
    return "" if fights.from_last_fight(table) else "No order is left over from a fight."


def _no_party(table: Table, _: Who) -> str:
    return "" if fights.party(table) else "No player character is at the table."


def _unplaced(table: Table, who: Who) -> str:
    outside = tuple(one for one in who if table[one].initiative is None)
    return f"Not in the order: {whom(table, outside)}." if outside else ""


def _act(window: Window, who: Who) -> None:
    waiting = window.store.table.waiting
    candidates = [one for one in who if one in waiting] or waiting
    if len(candidates) == 1:
        pass_turn(window, Act(candidates[0]))
    else:
        forms.WaitingForm(window, candidates).open()


def _shift(by: int, table: Table, who: Who) -> Action:
    """Past the next creature that is not itself moving."""
    places = [at for at, one in enumerate(table.order) if one in who] or [0]
    gap = max(places[0] - 1, 0) if by < 0 else places[-1] + 2
    return Move(who, table.order[gap] if gap < len(table.order) else None)


def _hide_or_reveal(table: Table, who: Who) -> Action:
    return Hide(who, not all(table[one].hidden for one in who))


ADD = Deed(
    10, "&Add to the order…", lambda w, _: forms.AddForm(w).open(), "Ctrl+J", for_creatures=False
)
ADD_ALL = Deed(
    11,
    "Add every &open sheet",
    lambda w, _: w.store.perform(Join(fights.outside_order(w.store.table))),
    objection=_all_placed,
    for_creatures=False,
    occasional=True,
)
ACT = Deed(
    2,
    "Stop waiting and a&ct",
    _act,
    "Ctrl+Shift+B",
    lambda table, _: "" if table.waiting else "Nobody is waiting.",
    for_creatures=False,
    occasional=True,
)
REMOVE = Deed(
    16,
    "Remove from the order",
    lambda w, who: w.store.perform(Remove(who, keep_open=True)),
    objection=_unplaced,
    occasional=True,
)
CLEAR = Deed(
    18,
    "Remove the last fight's enemies",
    lambda w, _: w.store.perform(fights.clear_enemies(w.store.table)),
    objection=_no_leftovers,
    for_creatures=False,
    occasional=True,
)
INITIATIVE = Deed(
    12, "Roll or type initiative…", lambda w, who: forms.InitiativeForm(w, who).open(), "Ctrl+I"
)
HIDE = deed(15, "Hide or reveal", _hide_or_reveal, "Ctrl+Shift+H")
PLACE_DEEDS = under(
    "Place in the or&der",
    INITIATIVE,
    deed(13, "Move up", partial(_shift, -1), "Alt+Up"),
    deed(14, "Move down", partial(_shift, 1), "Alt+Down"),
    HIDE,
    REMOVE,
)
ENVIRONMENT = Deed(
    32, "Set an En&vironment…", lambda w, _: forms.EnvironmentForm(w).open(), for_creatures=False
)
TABLE_DEEDS = (
    Deed(
        0,
        "Start, or &next turn",
        lambda w, _: pass_turn(w, onward(w)[1]),
        "Ctrl+Return",
        for_creatures=False,
    ),
    Deed(
        1,
        "&Wait",
        lambda w, _: pass_turn(w, Wait()),
        "Ctrl+B",
        lambda table, _: "" if table.active else "Only a creature whose turn it is can wait.",
        for_creatures=False,
        occasional=True,
    ),
    ACT,
    _for_table(
        3,
        "Count somebody else's &turn",
        CountTurn(),
        "Ctrl+.",
        unless=lambda table: why_not(table, CountTurn()),
    ),
    _for_table(4, "&End the sequence", End(), "Ctrl+Shift+Return", unless=_no_sequence),
    Deed(
        5,
        "Start in the same order",
        lambda w, _: pass_turn(w, Start()),
        objection=_nothing_to_keep,
        for_creatures=False,
        occasional=True,
    ),
    ADD,
    ADD_ALL,
    CLEAR,
    *under(
        DUE_MENU,
        _for_table(20, "&Resolve the oldest due item", Resolve(), "Ctrl+M", unless=_nothing_due),
        _for_table(22, "&Skip the oldest due item", Skip(), "Ctrl+Shift+K", unless=_nothing_due),
        _for_table(23, "Resolve a&ll", ResolveAll(), "Ctrl+Shift+M", unless=_nothing_due),
    ),
    Deed(
        30,
        "&Pass time…",
        lambda w, _: forms.TimeForm(w).open(),
        "",
        _time_stands,
        for_creatures=False,
    ),
    _for_table(31, "Roll and &go on passing time", RollAndGoOn(), unless=_no_time_left),
    ENVIRONMENT,
    Deed(
        33,
        "Rest the part&y",
        lambda w, _: w.store.perform(Rest(fights.party(w.store.table))),
        objection=_no_party,
        for_creatures=False,
    ),
)
