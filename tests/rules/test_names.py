import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.engine import Story, character
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import complete, fold, handles, has_words, sort_key, spelt

DECOMPOSED = "E\u0301lan"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("jager", "Jäger"),
        ("jag", "Jäger"),
        ("Élan", DECOMPOSED),
        ("elan", DECOMPOSED),
        ("Soren", "Søren"),
        ("aethel", "Æthel"),
        ("strasse", "Straße"),
        ("Lukasz", "Łukasz"),
        ("miner's token", "Miner’s token"),
        ("Half-orc", "Half‑orc"),
        ("old tom", "Old\u00a0 Tom"),
        ("Guard 2", "Ｇuard ２"),
        ("елка", "Ёлка"),
    ],
)
def test_what_is_typed_alike_matches(typed, name):
    assert complete(typed, ["Zed", name]) == name
    assert has_words(f"The {name}, of old", typed)


def test_an_exact_match_wins_and_a_doubtful_one_is_refused():
    names = ["Elan", DECOMPOSED, "Èlan"]
    assert [complete(typed, names) for typed in ("elan", "Élan", "èlan")] == names
    with pytest.raises(Refusal, match="could be Får or Fär"):
        complete("far", ["Får", "Fär"])
    assert (spelt("far", ["Får", "Fär"]), spelt("far", ["Får"])) == ("far", "Får")


def test_marks_that_make_another_letter_are_not_dropped():
    assert complete("かき", ["がき"]) is None


def test_lists_are_in_a_readers_order():
    ordered = ["Eel", "Élémentaire", "elf", "Guard", "Guard 2", "guard 10", "Øl", "Zombie"]
    assert sorted(set(ordered), key=sort_key) == ordered


@given(st.lists(st.sampled_from(["Knife", "knife", "Knife (1)", "Knife (2)", "Rope"])))
def test_every_entry_has_a_handle_of_its_own(names):
    made = handles(names)
    assert len(set(map(fold, made))) == len(names)
    keys = list(map(fold, names))
    assert all(h == n for h, n in zip(made, names, strict=True) if keys.count(fold(n)) == 1)


def test_commands_take_a_name_as_it_looks(tmp_path):
    story = Story.among_samples(tmp_path)
    (tmp_path / "e.yaml").write_text(f"name: {DECOMPOSED}", encoding="utf-8")
    story.tell("add e.yaml at 1\ndamage Élan 1\ndamage elan 2")
    assert story.table[1].character.pool("Grit").used == 3


def test_look_alikes_on_one_sheet_stay_apart():
    ada = character("skills: {Far: 1, Får: 3}\neffects: [{name: Luck, modifies: Får, add: 1}]")
    assert [ada.node(name).rank for name in ("Far", "Får")] == [1, 4]


def test_a_sheet_may_refer_to_its_own_names_plainly():
    ada = character(
        "skills: {Jäger: 1}\npools: {Mañana: {total: 2}}\n"
        "effects: [{name: Luck, modifies: jager, add: 1}, {name: Sun, modifies: Manana, add: 3}]"
    )
    assert (ada.node("Jäger").rank, ada.pool("Manana").total) == (2, 5)


def test_a_name_of_the_ruleset_is_known_through_what_shows_nothing():
    assert character("attributes:\n  \u200bPower: 3").node("Power").rank == 3
