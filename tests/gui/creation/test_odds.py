"""What a raise would do and what stands in its way, and the words that explain it."""

import pytest
from PySide6.QtWidgets import QLabel

from support import tour
from support.layout import cut_text, settle
from support.rolling import choose, click, dialog, tick, type_in
from tablekeep_gui.features.creation.new_character import NewCharacter
from tablekeep_rules.files.rulesets import bundled_ruleset
from tablekeep_rules.sheet.glossary import meaning
from tablekeep_rules.sheet.prospects import Prospects

ADA = """
name: Ada
ruleset: nemron
frame: Plain
xp: 2
attributes: {Constitution: 2, Focus: 3}
abilities: [{name: Slash, roll: [Power, Swords], dc: 3}]
skills:
  Swords: 3
"""


@pytest.fixture
def advancing(window, tmp_path):
    def begin(text=ADA):
        (tmp_path / "ada.yaml").write_text(text)
        window.open_path(tmp_path / "ada.yaml")
        window.advance_requested.emit(window.store.current_id)
        return dialog(window)

    return begin


def looks(rung):
    return rung.limit.text(), rung.up.text(), rung.short.text(), rung.up.property("look") or ""


def test_odds_follow_the_dc_and_each_raise(advancing):
    ladder = advancing().ladder
    hardy, swords = ladder.rungs["attributes/Constitution"], ladder.rungs["skills/Swords"]
    assert hardy.outlook.text() == "50% → 60% by itself · Body +2, Energy +1"
    assert swords.outlook.text() == "73% → 78% Slash"  # 1 − 4/6 × 4/10, then 4/12
    assert "Slash (Power › Swords), at its own DC 3: 93% → 94%" in swords.outlook.in_full()
    type_in(ladder.against.field, "9")
    assert hardy.outlook.text().startswith("0% → 20%")
    click(hardy.up)
    assert hardy.outlook.text().startswith("20% → 33%")
    assert hardy.up.accessibleDescription() == hardy.outlook.text()
    type_in(ladder.against.field, "4")
    type_in(ladder.learning.name, "Dance")
    assert ladder.learning.outlook.text() == "50% → 75% with a d6 attribute"


def test_a_maximum_and_a_price_differ_in_words_and_look(advancing):
    advance = advancing()
    rungs = advance.ladder.rungs
    assert looks(rungs["attributes/Power"]) == ("max 2", "Raise · 1 XP", "", "")
    assert looks(rungs["skills/Swords"]) == ("", "Raise · 3 XP", "1 short", "warning")
    assert looks(rungs["attributes/Constitution"]) == ("at max", "Past max · 2 XP", "", "quiet")
    assert looks(rungs["attributes/Focus"]) == ("over max", "Past max · 3 XP", "1 short", "quiet")
    tick(advance.free)
    assert looks(rungs["attributes/Focus"]) == ("over max", "Past max · free", "", "quiet")


def test_creation_tells_them_apart_too_and_no_button_moves(window):
    window.new_character_requested.emit()
    steps = dialog(window)
    choose(steps.who.ruleset, "Rising Legends")
    click(steps.next)
    settle()
    rungs = list(steps.spend.ladder.rungs.values())
    places = [rung.up.geometry() for rung in rungs]
    for rung in rungs[:6] * 2:
        click(rung.up)
    settle()
    assert looks(rungs[0]) == ("at max", "Past max", "1 short", "quiet")
    assert looks(rungs[6]) == ("max 3", "Raise", "1 short", "warning")
    assert [rung.up.geometry() for rung in rungs] == places
    assert "Training Limit" not in " ".join(rungs[6].outlook.in_full())


def test_only_the_nodes_in_sight_are_worked_out(advancing, monkeypatch):
    asked, after = set(), Prospects.after
    monkeypatch.setattr(Prospects, "after", lambda it, o: asked.add(o.name) or after(it, o))
    advance = advancing(ADA + "".join(f"  Craft {n}: 1\n" for n in range(150)))
    settle()
    assert 5 < len(asked) < 30
    advance.ladder.ensureWidgetVisible(advance.ladder.rungs["skills/Craft 149"])
    settle()
    assert "Craft 149" in asked and len(asked) < 60


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("combined", "pool frame attribute rank skill node Tier DC domain bulk"),
        ("nemron", "pool frame attribute rank skill node DC domain bulk"),
        ("rising-legends", "pool Tier DC bulk"),
    ],
)
def test_the_steps_explain_their_words(window, game, words):
    ruleset = bundled_ruleset(game)
    window.new_character_requested.emit()
    steps = dialog(window)
    choose(steps.who.ruleset, ruleset.title)
    seen = ""
    for step in range(steps.tabs.count()):
        steps.tabs.setCurrentIndex(step)
        seen += "".join(one.text() for one in steps.findChildren(QLabel) if one.isVisible())
    assert [word for word in words.split() if meaning(word, ruleset) not in seen] == []
    first = next(iter(steps.spend.ladder.rungs.values()))
    mediums = "7 here, and 8" if game == "rising-legends" else "4 here, and 5"
    assert f"{meaning('medium', ruleset)} It is {mediums}" in first.die.toolTip()


@pytest.mark.parametrize("width", [1000, 1280])
@pytest.mark.parametrize("text_size", [100, 150, 200])
def test_each_step_up_has_room(window, advancing, text_size, width):
    tour.set_text_size(window, text_size)
    window.resize(width, 720)
    advancing(ADA + "  Structural Engineering: 1\n")
    window.new_character_requested.emit()
    steps = dialog(window, NewCharacter)
    steps.tabs.setCurrentIndex(3)
    settle()
    assert [one for one in cut_text(window) if "Ladder" in one] == []
