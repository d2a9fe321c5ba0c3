from dataclasses import replace

import pytest

from support.engine import Story
from support.secrets import WITCH, export, leaks, screen
from tablekeep_rules.files.storage.log_file import append_records
from tablekeep_rules.host.campaign.export import markdown
from tablekeep_rules.host.campaign.journal import LogFilter
from tablekeep_rules.host.campaign.sessions import SessionLog
from tablekeep_rules.table.conditions.durations import SetRounds
from tablekeep_rules.table.editing.entries import RemoveItem
from tablekeep_rules.table.editing.sheets import EditSheet
from tablekeep_rules.table.turns.roster import Remove

CURSED = 'add witch.yaml at 1 hidden\nuse Witch "Secret curse" on Bo\n'
CLAWED = "add witch.yaml at 1 hidden\ndice 6 10 1 10\nattack Witch vs Bo\n"


@pytest.fixture
def table(tmp_path):
    story = Story.among_samples(tmp_path, Witch=WITCH, Bo="attributes: {Constitution: 2}")
    story.session_log = SessionLog(story.host, tmp_path)
    story.host.listeners.append(story.session_log.follow)
    return story.tell("add bo.yaml at 5")


@pytest.mark.parametrize(
    ("script", "told"),
    [
        (
            "add witch.yaml x1 at 1 hidden\ngive Witch Mute 1\npass 5 rounds",
            "Time passes for 1 round",
        ),
        (CURSED + "pass 2 rounds", "Bo loses 1 Grit"),
        (CURSED + "dice 4 10\nroll Bo Power", "Bo rolls Power: 3"),
        (CURSED + "remove Witch\npass 10 rounds", "Bo loses 1 Grit"),
        (CURSED + "add bo.yaml x1 at 1\npass 10 rounds", "Bo 1 joins"),
        (CLAWED + "resolve", "Bo loses 6 Grit"),
        (CLAWED + "remove Witch\nresolve", "Bo loses 6 Grit"),
        ("add witch.yaml at 1\nhide Witch", "Bo joins"),
    ],
)
def test_the_players_learn_what_happened_but_not_who_hides(table, script, told):
    table.tell(script)
    assert leaks(table.host, table.session_log) == []
    assert told in export(table.session_log)
    assert "Witch" in markdown(table.session_log.session, LogFilter())


def test_a_hidden_sheet_that_leaves_the_order_stays_hidden_with_its_effects(table):
    before = screen(table.host)
    table.tell(CURSED).do(Remove((table.id("Witch"),), keep_open=True))
    assert screen(table.host) == before
    table.host.close(table.id("Witch"))
    assert screen(table.host) == before
    assert leaks(table.tell("pass 10 rounds").host, table.session_log) == []


def test_an_effect_whose_maker_the_table_has_forgotten_stays_secret(table):
    before = screen(table.host)
    table.tell(CURSED).host.restore(replace(table.table, workings=()))
    assert screen(table.host) == before
    assert leaks(table.tell("pass 10 rounds").host, table.session_log) == []


def test_one_from_a_creature_that_left_in_plain_sight_does_not(table):
    table.tell(CURSED.replace(" hidden", "") + "remove Witch\npass 1 round")
    assert screen(table.host).creatures[0].pools[0].total == table.table[1].character.pools[0].total
    assert "from Secret curse" in export(table.session_log)


def test_rulings_and_edits_on_a_hidden_effect_are_not_told(table):
    table.tell(CURSED.replace("curse", "chill"))
    table.do(SetRounds(1, table.table[1].sheet.effects[0], 4)).do(RemoveItem(1, "effects", 0))
    assert leaks(table.host, table.session_log) == []


def test_a_new_name_hides_as_much_as_the_old(table):
    table.tell("add witch.yaml at 1\ndice 3 10\nroll Witch Power\nhide Witch")
    witch = table.table[table.id("Witch")]
    table.do(EditSheet(witch.id, replace(witch.sheet, name="Crone"), "rename"))
    assert leaks(table.host, table.session_log) == []


def test_once_revealed_her_deeds_are_told_from_then_on(table):
    text = export(table.tell(CURSED + "reveal Witch\npass 1 round").session_log)
    assert "Witch is revealed" in text and "from Secret curse" in text
    assert "Witch uses" not in text


def test_the_filter_is_not_named_to_the_players(table):
    assert "Witch" not in export(table.tell(CURSED).session_log, creature="Witch")


def test_an_older_log_tells_only_what_is_safe_as_it_stands(table):
    lines = [
        {"kind": "round", "text": "Time stops: Witch's ailment is due", "rule": "S4"},
        {"kind": "change", "text": "Rat loses 2 Grit, 3 left", "creatures": ["Rat"]},
        {"kind": "change", "text": "Bo loses 1 Grit, 9 left", "creatures": ["Bo"]},
    ]
    records = ({"n": n, "time": "2026-01-01T19:00:00", **one} for n, one in enumerate(lines, 9))
    append_records(table.session_log.session.log_file, records)
    text = markdown(table.session_log.session, LogFilter(), players={"Bo"})
    assert ("9 left" in text, "3 left" in text, "Witch" in text) == (True, False, False)
