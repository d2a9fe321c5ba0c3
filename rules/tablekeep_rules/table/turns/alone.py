"""Turns for a player alone, whose GM keeps the real order elsewhere (S5)."""

from tablekeep_rules.errors import Refusal
from tablekeep_rules.table.core.state import GM, Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.mechanics import ALL
from tablekeep_rules.table.turns import roster, sequence


def plays_alone(table: Table, who: int) -> bool:
    """Whether nobody else is in the order. One PC left from a finished fight does not count.

    Nor do its own companions, until a sequence has started in which they have turns of their own.
    """
    if not table.round and set(table.order) <= set(table.company(who)):
        return True
    if len(table.order) != 1 or table.order == (who,):
        return len(table.order) < 2
    other = table[table.order[0]]
    return not table.round and other.initiative_used and other.is_pc and bool(other.source)


def order_is_shared(table: Table) -> bool:
    """Whether the order is more than a player alone would have."""
    if not table.order:
        return False
    player = table.player_of(table.order[0])
    return player is None or not plays_alone(table, player)


class StartOwnTurn(Action):
    """Joins and starts a sequence of one if need be; each own turn is a new round.

    A player's open companions share that turn, as `Table.followers`, with no place in the order.
    """

    who: int

    def _leader(self, table: Table) -> int:
        """A companion stands for its owner, unless it has the order to itself."""
        return self.who if table.order == (self.who,) else table.player_of(self.who) or self.who

    def label(self, table: Table) -> str:
        return f"start {table[self._leader(table)].name}'s turn"

    def perform(self, step: Step) -> None:
        who = self._leader(step.table)
        if not plays_alone(step.table, who):
            raise Refusal("Others are in the order, so use Next turn.")
        if others := tuple(one for one in step.table.order if one != who):
            roster.Remove(others, keep_open=True).perform(step)
        if not step.table.order:
            roster.place(step, who, 0)
        (sequence.NextTurn() if step.table.round else sequence.Start()).perform(step)
        if step.table.active == GM:
            sequence.NextTurn().perform(step)


class EndOwnTurn(Action):
    """Ends the active turn and starts no other."""

    def label(self, table: Table) -> str:
        return "end the turn"

    def perform(self, step: Step) -> None:
        who = step.table.active
        if who is None:
            raise Refusal("No turn is under way.")
        step.say(f"{step.table.active_name} ends the turn", who, kind="turn", rule="S4")
        sequence.end_active_turn(step)


class CountTurn(Action):
    """The turn of somebody not at the table has ended."""

    def label(self, table: Table) -> str:
        return "count another's turn"

    def perform(self, step: Step) -> None:
        sequence.require_sequence(step.table)
        if step.table.active is not None:
            raise Refusal(f"End {step.table.active_name}'s turn first.")
        step.say("Somebody else's turn ends", kind="turn", rule="S5")
        ALL.moment_ends(step)
        ALL.any_turn_ends(step)
