import pytest

from support.engine import character, sample
from tablekeep_rules.dice.roll import Told
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.host import Host
from tablekeep_rules.sheet.situation import PLAIN
from tablekeep_rules.table.combat.lone_attack import AttackElsewhere
from tablekeep_rules.table.rolls.rolling import Side
from tablekeep_rules.table.turns.alone import StartOwnTurn


@pytest.mark.parametrize(
    ("defense", "success", "note"),
    [
        (5, True, "It deals 4 Slashing damage"),
        (8, None, "A tie: if the tie-breaks give a hit, it deals 2 Slashing damage"),
        (9, False, ""),
        (None, None, "A hit deals the margin +1 as Slashing damage"),
    ],
)
def test_the_damage_to_tell_the_gm(defense, success, note):
    host = Host()
    host.perform(AttackElsewhere(Side(host.open(sample("darren")), entry=Told(8)), "", defense))
    assert (host.last.result.success, host.last.result.note) == (success, note)
    assert not host.table.due


def test_injury_dice_take_no_margin():
    host = Host()
    who = host.open(character("ruleset: rising-legends\ngear: [{name: Axe, damage: 3}]"))
    host.perform(AttackElsewhere(Side(who, ("Axe",))))
    assert host.last.result.note == "A hit deals 3 damage"


def test_it_costs_an_action_in_a_sequence_and_may_stray():
    host = Host()
    who = host.open(sample("darren"))
    host.perform(StartOwnTurn(who))
    shot = AttackElsewhere(Side(who, ("Longbow",), PLAIN.plus("into-grapple")), stray_die=1)
    assert "strays to the ally" in host.perform(shot).events[-1].text
    assert host.table[who].last_attack == ("Longbow",)
    with pytest.raises(Refusal, match="Major Action"):
        host.perform(shot)
