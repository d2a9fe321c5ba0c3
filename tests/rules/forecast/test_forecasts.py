"""What a forecast says, where it ends, and that its savings change nothing."""

import random
import shutil
from dataclasses import replace
from itertools import pairwise

import pytest

import tablekeep_rules as tablekeep
from support.forecasts import AMBUSH, STARTERS, fighter, script
from support.generated import generated_sheet
from tablekeep_rules.host.forecast.matchups import matchup_in
from tablekeep_rules.host.forecast.runs import forecast_alone
from tablekeep_rules.sheet import remembering
from tablekeep_rules.table.forecast.fitting import MOST_COPIES, fit
from tablekeep_rules.table.forecast.matchup import Arena
from tablekeep_rules.table.forecast.tally import Difficulty, by_kind

ORC = fighter("npc", body=8)


def chances(path, fights=300):
    return tablekeep.forecast(path, fights=fights, seed=1)["interval"]


def test_one_more_enemy_never_helps(tmp_path):
    party = {"Ada": fighter(body=9), "Bo": fighter(body=9)}
    bands = ({f"Orc{n}": ORC for n in range(many)} for many in (1, 2, 3, 4))
    found = [chances(script(tmp_path, **party, **band)) for band in bands]
    assert all(more[1] < fewer[0] for fewer, more in pairwise(found))


def test_a_healer_helps(tmp_path):
    mend = "abilities: [{name: Mend, cost: {AP: 2}, target: other, does: [{heal: 8}]}]"
    ada, orcs = fighter(body=12, power=4), {"A": ORC, "B": ORC, "C": ORC}
    plain, healing = (
        chances(
            script(tmp_path, Ada=ada, Bo=fighter(body=12, power=0, damage=0, more=more), **orcs)
        )
        for more in ("", mend)
    )
    assert plain[1] < healing[0]


def test_a_fight_that_nobody_can_win_is_undecided(tmp_path):
    mail = "  - {name: Mail, armour: 99}"
    path = script(tmp_path, "next\n" * 120, Ada=fighter(gear=mail), Orc=fighter("npc", gear=mail))
    tally = forecast_alone(matchup_in(path), 3)
    assert (tally.word, tally.share("undecided"), tally.rounds) == ("Undecided", 1, 50)
    assert [(one.down, one.health) for one in tally.fates] == [(0, 6), (0, 6)]


def test_a_companion_that_stands_alone_has_not_won(tmp_path):
    sheets = {
        "Wolf": fighter("npc", 99, damage=99),
        "Orc": ORC,
        "Ada": fighter(more="companions: [Wolf.yaml]"),
    }
    found = tablekeep.forecast(script(tmp_path, "damage Ada 6", **sheets), fights=20, seed=1)
    assert (found["win"], found["undecided"], found["creatures"]["Orc"]["down"]) == (0, 0, 1)


def test_a_script_may_stop_before_the_start_or_with_dice_and_damage_waiting(tmp_path):
    path = script(tmp_path, "dice 8 10 1 10 99\nattack Ada vs Orc", Ada=fighter(), Orc=ORC)
    found = tablekeep.forecast(path, fights=5)
    assert (found["win"], found["rounds"], found["creatures"]["Ada"]["health"]) == (1, 1, 6)
    started = tablekeep.forecast(script(tmp_path, Ada=fighter(), Orc=ORC), fights=50, seed=1)
    path.write_text(path.read_text().replace("start", ""))
    assert tablekeep.forecast(path, fights=50, seed=1) == started


@pytest.fixture
def fen(tmp_path):
    shutil.copytree(AMBUSH.parent.parent, tmp_path, dirs_exist_ok=True)

    def encounter(text):
        (path := tmp_path / "encounters" / "mine.yaml").write_text(f"name: Mine\n{text}")
        return path

    return encounter


def test_the_party_must_outlast_every_wave(fen):
    rats = "creatures: [bestiary/marsh-rat.yaml, {sheet: bestiary/marsh-rat.yaml, arrives: %d}]"
    assert forecast_alone(matchup_in(fen(rats % 7), 1), 3).spread[6] == 0
    never = tablekeep.forecast(fen(rats % 51), fights=1, seed=1)
    assert never["undecided"] == 1 and never["creatures"]["Marsh rat 2"] == {"down": 0, "health": 3}


def test_damage_dealt_and_taken_add_up_and_copies_fold(tmp_path):
    path = script(tmp_path, "add Orc.yaml x2", Ada=fighter(body=30), Orc=ORC)
    ada, *orcs = fates = forecast_alone(matchup_in(path, 1), 40).fates
    assert (
        ada.taken == pytest.approx(30 - ada.health) == pytest.approx(sum(one.dealt for one in orcs))
    )
    _, band = by_kind(fates)
    assert band.name == "Orc ×3" and ada.dealt == pytest.approx(band.taken) == pytest.approx(
        24 - band.health
    )


def test_it_names_what_it_left_out():
    tally = forecast_alone(matchup_in(AMBUSH, 1), 20)
    rests, ignored, text, unused = tally.line_up.left_out(tally.used)
    assert "default rules" in rests and "position, range" in ignored
    assert text == "Only text, so not played: Point Blank."
    assert "Clinging Mist" in unused and "Cinder Dart" not in unused and "Bar the Way" not in unused


def test_the_typical_fight_has_the_commonest_ending_and_the_median_length(tmp_path):
    matchup = matchup_in(script(tmp_path, Ada=fighter(body=20), Orc=fighter("npc", body=14)), 1)
    arena = Arena(matchup)
    won = sorted(one.rounds for one in map(arena.play, range(101)) if one.verdict == "won")
    typical = arena.play(forecast_alone(matchup, 101).typical()[0], [])
    assert len(won) > 50 and (typical.verdict, typical.rounds) == ("won", won[(len(won) - 1) // 2])


@pytest.mark.parametrize(
    ("text", "message"),
    [("creatures: []", "no enemy"),
     ("creatures: [bestiary/dragon.yaml]", "no sheet “bestiary/dragon.yaml”"),
     ("creatures: [{sheet: bestiary/marsh-rat.yaml, count: many}]", r"mine.yaml:2:\d+: error"),
     ("creatures: [", r"mine.yaml:\d+:\d+: error")],
)  # fmt: skip
def test_a_broken_encounter_is_an_error(fen, text, message):
    with pytest.raises(tablekeep.TablekeepError, match=message):
        tablekeep.forecast(fen(text))


def test_an_empty_side_or_a_broken_script_is_an_error(fen, tmp_path):
    def error(path, **options):
        with pytest.raises(tablekeep.TablekeepError) as raised:
            tablekeep.forecast(path, **options)
        return str(raised.value)

    assert "no enemy" in error(script(tmp_path, Ada=fighter()))
    assert "no player character" in error(script(tmp_path, Orc=ORC))
    assert "fight.txt: line 3: " in error(script(tmp_path, "dance", Orc=ORC))
    assert "nowhere.txt" in error(tmp_path / "nowhere.txt")
    assert "number of fights" in error(AMBUSH, fights=0)
    shutil.rmtree(tmp_path / "party")
    assert "no player character" in error(fen("creatures: [bestiary/marsh-rat.yaml]"))


def plays_as_at_the_table(matchup, fights):
    """With a log, nothing is remembered and no step is quiet."""
    saving, plain = Arena(matchup), Arena(matchup)
    backwards = [plain.play(number, []) for number in reversed(range(fights))]
    return list(map(saving.play, range(fights))) == backwards[::-1]


@pytest.mark.parametrize("path", STARTERS, ids=lambda path: path.stem)
def test_the_savings_change_no_fight(path, monkeypatch):
    monkeypatch.setattr(remembering, "_MOST_STATES", 300)
    assert plays_as_at_the_table(matchup_in(path, 1), 6)


@pytest.mark.parametrize("seed", range(12))
def test_nor_one_between_creatures_made_at_random(tmp_path, seed):
    dice = random.Random(seed)
    for name, kind in (("Ada", "pc"), ("Bo", "pc"), ("Orc", "npc"), ("Imp", "npc")):
        (tmp_path / f"{name}.yaml").write_text(generated_sheet(dice, name, kind=kind))
    (path := tmp_path / "fight.txt").write_text(
        "add Ada.yaml\nadd Bo.yaml\nadd Orc.yaml\nadd Imp.yaml"
    )
    assert plays_as_at_the_table(replace(matchup_in(path, seed), focus=bool(seed % 2)), 2)


class Told:
    """Stands for a tally whose difficulty is known."""

    def __init__(self, difficulty):
        self.difficulty = difficulty


def fitted(wanted, difficulty):
    steps, tally = fit(wanted, 1000), None
    try:
        while True:
            tally = Told(Difficulty(difficulty(*steps.send(tally))))
    except StopIteration as end:
        return end.value.copies, end.value.tally.difficulty


def test_fit_finds_the_count_or_the_nearest():
    def by_threes(copies, _):
        return min(copies // 3, 4)

    assert [fitted(one, by_threes) for one in Difficulty] == [
        (1, 0),
        (3, 1),
        (6, 2),
        (9, 3),
        (12, 4),
    ]
    assert fitted(Difficulty.HARD, lambda copies, _: 2 if copies < 5 else 4) == (4, 2)
    assert fitted(Difficulty.HARD, lambda *_: 0) == (MOST_COPIES, 0)
    assert fitted(Difficulty.EASY, lambda *_: 4) == (1, 4)
    misled = fitted(Difficulty.HARD, lambda n, fights: by_threes(n + 2 * (fights < 1000), 0))
    assert misled == (9, 3)


def test_whoever_is_down_already_does_not_make_it_harder(tmp_path):
    sheets = {"Ada": fighter(power="4+9"), "Bo": fighter(), "Rat": fighter("npc", body=1)}
    assert (
        forecast_alone(matchup_in(script(tmp_path, "damage Bo 6", **sheets)), 5).word == "Trivial"
    )


def test_an_encounters_creatures_are_enemies_whatever_their_kind(fen):
    found = tablekeep.forecast(
        fen("creatures: [{sheet: party/brannoch.yaml, count: 9}]"), fights=3, seed=1
    )
    assert found["win"] == 0 and found["creatures"]["Brannoch"]["down"] == 1
