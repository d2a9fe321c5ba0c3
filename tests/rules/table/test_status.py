import pytest

from support.seating import seat
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.host import Host
from tablekeep_rules.sheet.situation import PLAIN
from tablekeep_rules.table.abilities.casting import Use
from tablekeep_rules.table.combat.attacks import Attack
from tablekeep_rules.table.combat.damage import Damage
from tablekeep_rules.table.combat.grappling import Grapple
from tablekeep_rules.table.conditions.conditions import Give
from tablekeep_rules.table.conditions.durations import SetEffectRounds, SetTimerRounds
from tablekeep_rules.table.conditions.ongoing import AddEffect
from tablekeep_rules.table.rolls.rolling import Side
from tablekeep_rules.table.turns.sequence import NextTurn, Start
from tablekeep_rules.table.views.status import overview


@pytest.fixture
def host():
    return Host(1)


def marks(host, who):
    return [mark.text for mark in overview(host.table, who).marks]


def test_a_duplicate_that_is_suppressed_is_left_to_the_sheet(host):
    darren, goblin = seat(host, "darren", 8), seat(host, "goblin", 4)
    for _ in range(2):
        host.perform(Use(darren, "Frost Ray", (goblin,)))
    assert marks(host, goblin) == ["Frost Ray · 2 rounds"]


def test_upkeep_on_oneself_is_marked_once(host):
    darren = seat(host, "darren", 8)
    host.perform(Use(darren, "Frost Ray", (darren,)))
    assert marks(host, darren) == ["Frost Ray · 2 rounds"]


def test_a_grapple_names_the_other(host):
    darren, goblin = seat(host, "darren", 8), seat(host, "goblin", 4)
    host.perform(Grapple(darren, goblin))
    assert marks(host, darren) + marks(host, goblin) == ["Grappled · Goblin", "Grappled · Darren"]


def test_any_pool_that_damage_reaches_is_marked_once_it_is_hurt(host):
    tam = seat(host, "ruleset: nemron\nname: Tam\npools: {Mind: {total: 6}}", 4)
    assert marks(host, tam) == []
    host.perform(Damage((tam,), 2, "Psychic"))
    assert marks(host, tam) == ["Mind 4/6"]


def test_being_down_comes_first(host):
    goblin = seat(host, "goblin", 4)
    host.perform(Give((goblin,), "Crippled", 2))
    host.perform(Give((goblin,), "Unconscious"))
    assert marks(host, goblin) == ["Unconscious", "Crippled 2"]


def test_the_off_hand_action_is_marked_until_it_is_used(host):
    darren, goblin = seat(host, "darren", 8), seat(host, "goblin", 4)
    assert marks(host, darren) == []
    host.perform(Start())
    assert marks(host, darren) == ["Off-hand unused"]
    host.perform(Attack(Side(darren, ("Dagger",), PLAIN.plus("off-hand")), Side(goblin)))
    assert marks(host, darren) == ["Off-hand used"]
    host.perform(NextTurn())
    assert marks(host, darren) == []


def test_a_ruling_ends_an_effect_once(host):
    goblin = seat(host, "goblin", 4)
    host.perform(AddEffect((goblin,), "Movement", 2, 5))
    ending = SetEffectRounds(goblin, host.table[goblin].sheet.effects[0], 0)
    assert host.perform(ending).events[0].text == "Ruling: Movement on Goblin ends now"
    assert marks(host, goblin) == []
    with pytest.raises(Refusal, match="ended since"):
        host.perform(ending)


@pytest.mark.parametrize("rounds", [0, -1])
def test_a_timed_condition_keeps_at_least_a_round(host, rounds):
    goblin = seat(host, "goblin", 4)
    host.perform(Give((goblin,), "Marked", rounds=2))
    with pytest.raises(Refusal):
        host.perform(SetTimerRounds(goblin, host.table[goblin].sheet.timers[0], rounds))
    assert marks(host, goblin) == ["Marked 1 · 2 rounds"]
