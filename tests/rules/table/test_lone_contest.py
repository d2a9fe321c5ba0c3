import pytest

from support.engine import sample
from tablekeep_rules.dice.roll import Told
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.host import Host
from tablekeep_rules.table.rolls.lone_contest import ContestElsewhere
from tablekeep_rules.table.rolls.rolling import Side


@pytest.mark.parametrize(("theirs", "winner"), [(4, "Darren"), (5, None), (6, "Somebody")])
def test_the_higher_result_wins_and_a_tie_is_left_open(theirs, winner):
    host = Host()
    side = Side(host.open(sample("darren")), ("Agility",), entry=Told(5))
    host.perform(ContestElsewhere(side, Told(theirs)))
    assert host.last.result.winner == winner


def test_a_result_past_the_limit_is_refused():
    host = Host()
    with pytest.raises(Refusal, match="A result"):
        host.perform(ContestElsewhere(Side(host.open(sample("darren")), ("Agility",)), Told(10**9)))
