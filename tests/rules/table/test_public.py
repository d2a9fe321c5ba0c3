from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.seating import character, seat
from support.secrets import screen as seen
from tablekeep_rules.dice.roll import Told
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.host import Host
from tablekeep_rules.table.abilities.casting import Land, Use
from tablekeep_rules.table.combat.attacks import Attack
from tablekeep_rules.table.combat.damage import Damage
from tablekeep_rules.table.combat.distraction import Distract
from tablekeep_rules.table.combat.grappling import Escape, Grapple
from tablekeep_rules.table.conditions.conditions import Give
from tablekeep_rules.table.conditions.pools import SetPool
from tablekeep_rules.table.core.questions import Answer
from tablekeep_rules.table.due import Resolve, ResolveAll
from tablekeep_rules.table.hazards.suffocation import Suffocate
from tablekeep_rules.table.rolls.checks import Check, Contest, Luck
from tablekeep_rules.table.rolls.rolling import Side
from tablekeep_rules.table.turns.roster import Hide, Remove, SetInitiative
from tablekeep_rules.table.turns.sequence import Act, NextTurn, Start, Wait
from tablekeep_rules.table.views.public import health_words, public_view

LURKER = """
name: Lurker
kind: npc
abilities:
  - {name: Dread Gaze, target: other, duration: 3, effects: [{modifies: Movement, add: -2}]}
  - {name: Dread Bolt, target: other, roll: [Control], defense: [Agility], damage: 1}
"""


def table_with(lurker_at=None, pc="darren"):
    host = Host(1)
    hero, goblin = seat(host, pc, 8), seat(host, "goblin", 4)
    lurker = None if lurker_at is None else seat(host, LURKER, lurker_at, hidden=True)
    return host, hero, goblin, lurker


@pytest.mark.parametrize("pc", ["darren", "bison"])
@pytest.mark.parametrize("initiative", [9, 6, 1])
def test_a_hidden_turn_moves_neither_the_marker_nor_the_round(initiative, pc):
    (watched, *_, lurker), (plain, *_) = table_with(initiative, pc), table_with(None, pc)
    for action in (Start(), *[NextTurn()] * 12):
        watched.perform(action)
        opening = (watched.table.round, len(watched.table.had_turn), initiative) == (1, 2, 9)
        if not plain.table.round or (watched.table.active != lurker and not opening):
            plain.perform(NextTurn() if plain.table.round else Start())
        assert seen(watched) == seen(plain)
        reopened = public_view(watched.table)
        assert reopened == seen(plain)
    assert plain.table.round > 2


def test_air_is_not_seen_to_go_before_the_round_turns():
    host, darren, _, lurker = table_with(9)
    host.perform(Suffocate(darren, prepared=True))
    for action in (Start(), NextTurn(), NextTurn()):
        host.perform(action)
    before = seen(host)
    host.perform(NextTurn())
    assert (host.table.active, host.table[darren].air, seen(host)) == (lurker, 7, before)
    host.perform(NextTurn())
    assert seen(host).creatures[0].marks == ("Air 7",)


def test_what_happens_around_a_hidden_turn_shows_with_the_next_visible_one():
    host, darren, _, _ = table_with(6)
    host.perform(Start())
    host.perform(Use(darren, "Frost Ray", (darren,)))
    before = seen(host)
    host.perform(NextTurn())  # the cast lands as Darren's turn ends
    host.perform(Damage((darren,), 5))
    assert seen(host) == before
    host.perform(NextTurn())
    now = seen(host).creatures[0]
    assert (now.marks, now.pools[0].left, seen(host).turn) == (("Frost Ray",), 9, "Goblin")


def test_hiding_a_creature_in_its_own_turn_takes_back_no_wounds():
    host, darren, goblin, _ = table_with()
    for action in (Start(), NextTurn(), Damage((darren,), 5), Hide((goblin,))):
        host.perform(action)
    (only,) = seen(host).creatures
    assert (only.active, only.pools[0].left) == (True, 9)


def test_initiative_is_not_listed_and_rolls_go_after_a_round():
    host, darren, goblin, _ = table_with()
    host.perform(SetInitiative((darren, goblin)))
    assert not seen(host).rolls
    host.perform(Start())
    host.perform(Check(Side(darren, ("Agility",))))
    shown = []
    for _ in range(4):
        host.perform(NextTurn())
        shown.append(len(seen(host).rolls))
    assert shown == [1, 1, 1, 0]


def test_a_hidden_creature_that_waits_and_acts_is_not_seen_to():
    host, _, _, lurker = table_with(9)
    host.perform(Start())
    host.perform(Wait())
    before = seen(host)
    host.perform(Act(lurker))
    assert seen(host) == before
    assert before.turn == "Darren"


@pytest.mark.parametrize(
    "deed",
    [
        lambda pc, it: Use(it, "Dread Gaze", (pc,)),
        lambda pc, it: Use(it, "Dread Bolt", (pc,)),
        lambda pc, it: Grapple(it, pc),
        lambda pc, it: Attack(Side(it), Side(pc)),
        lambda pc, it: Contest((Side(pc, ("Awareness",)), Side(it, ("Agility",)))),
        lambda pc, it: Check(Side(it, ("Power",))),
        lambda pc, it: Check(Side(pc, ("Power",)), 5, secret=True),
        lambda pc, it: Luck(pc, 3, secret=True),
        lambda pc, it: Damage((it,), 20),
        lambda pc, it: Remove((it,)),
    ],
)
def test_what_is_hidden_or_secret_changes_nothing(deed):
    host, darren, _, lurker = table_with(6)
    host.perform(Start())
    before = seen(host)
    host.perform(deed(darren, lurker))
    assert seen(host) == before


def test_a_cast_shows_neither_target_nor_time():
    host, darren, _, lurker = table_with(6)
    host.perform(Start())
    host.perform(Use(darren, "Flame Strike", (lurker,)))
    assert seen(host).creatures[0].marks == ("Casting Flame Strike",)


def test_revealing_shows_what_was_kept_back():
    host, darren, _, lurker = table_with(6)
    host.perform(Use(lurker, "Dread Gaze", (darren,)))
    host.perform(Start())
    host.perform(Grapple(lurker, darren))
    host.perform(Hide((lurker,), hidden=False))
    assert [one.name for one in seen(host).creatures] == ["Darren", "Lurker", "Goblin"]
    assert seen(host).creatures[0].marks == ("Grappled", "Dread Gaze")


def test_hiding_takes_earlier_rolls_away_and_so_does_undo():
    host, darren, goblin, _ = table_with()
    host.type_dice([7, 20])
    host.perform(Check(Side(darren, ("Agility",)), 5))
    host.perform(Check(Side(goblin, ("Agility",))))
    host.perform(Hide((goblin,)))
    (roll,) = seen(host).rolls
    assert (roll.sides, roll.notes) == (
        (("Darren", "Agility", "7"),),
        ("Success by 2", "Good drama"),
    )
    for _ in range(3):
        host.undo()
    assert not seen(host).rolls


def test_an_enemy_gives_no_figure_of_its_health():
    host = Host()
    host.perform(Damage((seat(host, "bison", 3),), 12))
    host.perform(Start())
    (bison,) = seen(host).creatures
    assert (bison.pools, bison.health, bison.marks) == ((), "Badly hurt", ("Wounded",))


@pytest.mark.parametrize(
    ("left", "words"),
    [(9, "Unhurt"), (7, "Scratched"), (6, "Hurt"), (4, "Badly hurt"), (2, "Barely standing")],
)
def test_health_in_words(left, words):
    host, _, goblin, _ = table_with()
    host.perform(SetPool(goblin, "Grit", left))
    assert health_words(host.table[goblin].character) == words


def test_an_enemy_that_is_only_open_is_not_shown():
    host = Host()
    host.open(character("goblin"))
    host.open(character("darren"))
    assert [one.name for one in seen(host).creatures] == ["Darren"]


@given(st.lists(st.tuples(st.integers(0, 12), st.permutations(range(3))), max_size=25))
def test_no_run_of_play_names_the_hidden(moves):
    host, *everyone = table_with(6)
    host.perform(Start())
    for move, places in moves:
        one, other, _ = (everyone[place] for place in places)
        sides = Side(one, ("Power",)), Side(other, ("Power",))
        free = replace(sides[0], situation=sides[0].situation.plus("free"))
        actions = [NextTurn(), Wait(), Act(one), ResolveAll(), Land(one), Give((one,), "Blind")]
        actions += [Attack(free, sides[1]), Escape(*sides), Grapple(one, other)]
        actions += [Use(one, name, (other,)) for name in ("Dread Gaze", "Dread Bolt", "Flame")]
        try:
            host.perform([*actions, Distract(sides[0], other)][move])
        except Refusal:
            continue
        view = seen(host)
        assert "Lurker" not in repr(view)
        assert "Dread" not in repr(view)
        assert view.turn in ("Darren", "Goblin")


MAGE = """
name: Mage
abilities: [{name: Blast, target: other, roll: [Control], defense: [Agility], damage: 1}]
"""


def blast(*targets):
    """The Mage rolls 5 against each (name, hidden, result)."""
    host = Host(1)
    mage = seat(host, MAGE, 9)
    ids = tuple(seat(host, "goblin", 1, name, hidden=hidden) for name, hidden, _ in targets)
    host.perform(Use(mage, "Blast", ids))
    host.perform(Resolve(None, Answer((Told(5), *(Told(result) for *_, result in targets)))))
    return host, ids


def test_one_roll_against_several_shows_as_one_with_every_target():
    names = "ABCDEF"
    (roll,) = seen(blast(*((name, False, 2 + 5 * (name > "C")) for name in names))[0]).rolls
    assert roll.sides == (("Mage", "Control", "5"),)
    assert roll.targets == (
        *((name, "Hit by 3", "2") for name in "ABC"),
        *((name, "Miss by 2", "7") for name in "DEF"),
    )


@pytest.mark.parametrize("in_sight", [0, 1, 2])
def test_a_hidden_target_leaves_no_trace_among_several(in_sight):
    visible = [("A", False, 2), ("B", False, 7)][:in_sight]
    watched, _ = blast(*visible[:1], ("Lurker", True, 1), *visible[1:], ("Sneak", True, 9))
    assert seen(watched).rolls == (seen(blast(*visible)[0]).rolls if visible else ())


def test_a_target_hidden_afterwards_leaves_the_roll():
    host, (_, second, _) = blast(("A", False, 2), ("B", False, 7), ("C", False, 3))
    host.perform(Hide((second,), True))
    assert [name for name, *_ in seen(host).rolls[0].targets] == ["A", "C"]
