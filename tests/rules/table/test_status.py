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
from tablekeep_rules.table.conditions.durations import SetRounds
from tablekeep_rules.table.conditions.ongoing import AddEffect
from tablekeep_rules.table.core.status import FigureGroup
from tablekeep_rules.table.hazards.overexertion import SetPace
from tablekeep_rules.table.hazards.suffocation import Suffocate
from tablekeep_rules.table.rolls.rolling import Side
from tablekeep_rules.table.turns.sequence import NextTurn, Start
from tablekeep_rules.table.views.status import figures, on_sheet, overview, statuses


@pytest.fixture
def host():
    return Host(1)


def texts(host, who):
    return [status.text for status in overview(host.table, who).statuses]


def test_a_duplicate_that_is_suppressed_is_left_to_the_sheet(host):
    darren, goblin = seat(host, "darren", 8), seat(host, "goblin", 4)
    for _ in range(2):
        host.perform(Use(darren, "Frost Ray", (goblin,)))
    assert texts(host, goblin) == ["Frost Ray · 2 rounds"]


def test_upkeep_on_oneself_is_marked_once(host):
    darren = seat(host, "darren", 8)
    host.perform(Use(darren, "Frost Ray", (darren,)))
    assert texts(host, darren) == ["Frost Ray · 2 rounds"]


def test_a_grapple_names_the_other(host):
    darren, goblin = seat(host, "darren", 8), seat(host, "goblin", 4)
    host.perform(Grapple(darren, goblin))
    assert texts(host, darren) + texts(host, goblin) == ["Grappled · Goblin", "Grappled · Darren"]


def test_any_pool_that_damage_reaches_is_marked_once_it_is_hurt(host):
    tam = seat(host, "ruleset: nemron\nname: Tam\npools: {Mind: {total: 6}}", 4)
    assert texts(host, tam) == []
    host.perform(Damage((tam,), 2, "Psychic"))
    assert texts(host, tam) == ["Mind 4/6"]


def test_being_down_comes_first(host):
    goblin = seat(host, "goblin", 4)
    host.perform(Give((goblin,), "Crippled", 2))
    host.perform(Give((goblin,), "Unconscious"))
    assert texts(host, goblin) == ["Unconscious", "Crippled 2"]


def test_the_off_hand_action_is_marked_until_it_is_used(host):
    darren, goblin = seat(host, "darren", 8), seat(host, "goblin", 4)
    assert texts(host, darren) == []
    host.perform(Start())
    assert texts(host, darren) == ["Off-hand unused"]
    host.perform(Attack(Side(darren, ("Dagger",), PLAIN.plus("off-hand")), Side(goblin)))
    assert texts(host, darren) == ["Off-hand used"]
    host.perform(NextTurn())
    assert texts(host, darren) == []


def test_a_ruling_ends_an_effect_once(host):
    goblin = seat(host, "goblin", 4)
    host.perform(AddEffect((goblin,), "Movement", 2, 5))
    ending = SetRounds(goblin, host.table[goblin].sheet.effects[0], 0)
    assert host.perform(ending).events[0].text == "Ruling: Movement on Goblin ends now"
    assert texts(host, goblin) == []
    with pytest.raises(Refusal, match="ended since"):
        host.perform(ending)


@pytest.mark.parametrize("rounds", [0, -1])
def test_a_timed_condition_keeps_at_least_a_round(host, rounds):
    goblin = seat(host, "goblin", 4)
    host.perform(Give((goblin,), "Marked", rounds=2))
    with pytest.raises(Refusal):
        host.perform(SetRounds(goblin, host.table[goblin].sheet.timers[0], rounds))
    assert texts(host, goblin) == ["Marked 1 · 2 rounds"]


def test_a_status_has_words_for_each_place_and_offers_its_actions(host):
    darren = seat(host, "darren", 8)
    host.perform(Suffocate(darren, prepared=True))
    [status] = statuses(host.table, darren)
    [air] = (figure for figure in figures(host.table, darren) if figure.key == status.key)
    host.perform(air.ruling(0))
    [(status, shown)] = on_sheet(host.table, darren, "conditions")
    assert (status.text, status.tone, status.in_terminal) == ("No air", "warning", "air 0")
    assert (shown.text, shown.tone) == ("No air", "bad")
    host.perform(status.actions(host.table, darren)["Breathe"])
    assert statuses(host.table, darren) == []


def test_a_cast_can_be_landed_from_its_status_and_ceased_from_its_targets(host):
    darren, goblin = seat(host, "darren", 8), seat(host, "goblin", 4)
    host.perform(Start())
    host.perform(Use(darren, "Frost Ray", (goblin,)))
    [(cast, _)] = on_sheet(host.table, darren, "abilities")
    host.perform(cast.actions(host.table, darren)["Land it now"])
    assert [shown.text for _, shown in on_sheet(host.table, darren, "abilities")] == ["2 rounds"]
    [effect] = statuses(host.table, goblin)
    host.perform(effect.actions(host.table, goblin)["Ruling: end it now"])
    assert texts(host, goblin) == []


def test_statuses_are_equal_for_as_long_as_nothing_changes(host):
    darren = seat(host, "darren", 8)
    host.perform(Give((darren,), "Crippled"))
    host.perform(Use(darren, "Frost Ray", (darren,)))
    host.perform(SetPace((darren,), "run"))
    host.perform(Suffocate(darren))
    once, again = statuses(host.table, darren), statuses(host.table, darren)
    assert [status.kind for status in once] == ["air", "condition", "upkeep", "pace"]
    assert set(once) == set(again)


def test_a_ruling_lists_pools_first_and_conditions_that_are_not_held_last(host):
    darren = seat(host, "darren", 8)
    host.perform(Give((darren,), "Crippled", 2, rounds=3))
    pools = host.table[darren].character.pools
    listed = figures(host.table, darren)
    found = [(f.title, f.value) for f in listed if f.group != FigureGroup.OTHER or f.key == "air"]
    assert [value for _, value in found[: len(pools)]] == [pool.left for pool in pools]
    held, others = found[len(pools) : len(pools) + 3], found[len(pools) + 3 :]
    assert held == [("Crippled: stacks", 2), ("Crippled 2: rounds", 3), ("Air", None)]
    assert {value for _, value in others} == {0}
