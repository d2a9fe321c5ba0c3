"""A GM's window and a player's, each with a data folder of its own."""

import pytest
from PySide6.QtWidgets import QPushButton

from support.notices import notices, said
from support.saving import swap
from tablekeep_gui.features.saving.review import Review
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.table.editing.money import Pay

ADA = """name: Ada
player: Sam
xp: 5
purse: {Gold: 20}
gear:
  - {name: Pack}
  - {name: Rope, price: 1 Gold}
story:
  Journal: We set out.
"""


class Desk:
    def __init__(self, launch, monkeypatch, choose, home, layout):
        self.home, self._monkeypatch, self._choose = home, monkeypatch, choose
        home.mkdir()
        monkeypatch.setenv("TABLEKEEP_HOME", str(home))
        self._window = launch()
        self._window.docks.switch(layout)

    @property
    def window(self):
        self._monkeypatch.setenv("TABLEKEEP_HOME", str(self.home))
        return self._window

    @property
    def sheet(self):
        return self.window.store.current.sheet

    def run(self, title, path):
        self._choose(path)
        self.window.commands.run(title)
        return next((one for one in self.window.findChildren(Review) if one.isVisible()), None)

    def pay(self, gold):
        store = self.window.store
        store.host.perform(Pay(store.current_id, (Amount("Gold", gold),)))

    def edit_file(self, *swaps):
        keeper = self.window.store.keeper
        keeper.save()
        for old, new in swaps:
            swap(keeper.path_of(self.window.store.current_id), old, new)
        keeper.refresh()

    def press(self, text):
        buttons = (b for one in notices(self.window) for b in one.findChildren(QPushButton))
        next(button for button in buttons if button.text() == text).click()


@pytest.fixture
def desks(launch, monkeypatch, choose, tmp_path):
    gm, player = (Desk(launch, monkeypatch, choose, tmp_path / n, n) for n in ("gm", "player"))
    (own := player.home / "ada.yaml").write_text(ADA)
    player.window.open_path(own)
    player.run("Send…", tmp_path / "first.yaml")
    gm.run("Receive…", tmp_path / "first.yaml")
    return gm, player


def table(review):
    model, view = review.model, review.view
    shown = [at for at in range(model.columnCount()) if not view.isColumnHidden(at)]
    rows = [[model.item(row, at).text() for at in shown] for row in range(model.rowCount())]
    return [[model.horizontalHeaderItem(at).text() for at in shown], *rows]


def test_each_side_sees_who_wrote_what_and_what_they_really_had(desks, tmp_path):
    gm, player = desks
    assert "Now give the GM first.yaml." in said(player.window)
    assert gm.window.store.keeper.path_of(gm.window.store.current_id).parent.name == "sheets"
    gm.pay(5)
    gm.edit_file(
        ("xp: 5", "xp: 8\nledger: [{text: Award, points: 3}]"),
        ("We set out.", '"We set out.\\nIt rained."'),
    )
    player.pay(5)
    player.edit_file(
        ("xp: 5", "xp: 3\nledger: [{text: Lore, points: -2}]"),
        ("price: 1 Gold}", "price: 2 Gold, in: Pack}\n  - {name: Torch, count: 3, in: Pack}"),
        ("We set out.", '"We set out.\\nI bought torches."'),
    )
    player.run("Send…", letter := tmp_path / "second.yaml")
    review = gm.run("Receive…", letter)
    assert table(review) == [
        ["What", "Yours", "Sam's", "Together", "Note"],
        ["XP", "8", "3", "6", "It was 5"],
        ["Rope, price", "1 Gold", "2 Gold", "", ""],
        ["Rope, container", "none", "Pack", "", ""],
        ["Gear: Torch", "nothing", "Torch ×3, in Pack", "", ""],
        ["Purse", "15 Gold", "15 Gold", "10 Gold", "It was 20 Gold"],
        ["Story: Journal", "… It rained.", "… I bought torches.", "both sides' changes", ""],
        ["Ledger: Lore", "nothing", "−2", "", ""],
    ]
    review.apply_button.click()
    assert gm.run("Receive…", letter) is None
    assert "Ada already has all that is in second.yaml." in said(gm.window)

    gm.run("Send…", reply := tmp_path / "third.yaml")
    review = player.run("Receive…", reply)
    assert table(review) == [
        ["What", "Yours", "The GM's"],
        ["XP", "3", "6"],
        ["Purse", "15 Gold", "10 Gold"],
        ["Story: Journal", "2 lines", "the same, and:\nIt rained."],
        ["Ledger: Award", "nothing", "+3"],
    ]
    review.apply_button.click()
    assert player.sheet.purse == gm.sheet.purse == (Amount("Gold", 10),)
    assert player.sheet.story == gm.sheet.story


def test_a_review_follows_play_and_unticks_what_becomes_an_overdraft(desks, tmp_path):
    gm, player = desks
    player.pay(12)
    player.run("Send…", letter := tmp_path / "second.yaml")
    review = gm.run("Receive…", letter)
    gm.pay(15)
    assert table(review)[1] == [
        "Purse",
        "5 Gold",
        "8 Gold",
        "Together you spent more than there was. It was 20 Gold",
    ]
    review.apply_button.click()
    assert gm.sheet.purse == (Amount("Gold", 5),)


def test_two_reviews_of_one_file_take_it_once(desks, tmp_path):
    gm, player = desks
    player.pay(2)
    player.run("Send…", letter := tmp_path / "second.yaml")
    gm.run("Receive…", letter)
    gm.run("Receive…", letter)
    for review in gm.window.findChildren(Review):
        review.apply_button.click()
    assert gm.sheet.purse == (Amount("Gold", 18),)


def test_opening_another_version_offers_to_merge_it_or_to_open_it(desks, tmp_path):
    gm, player = desks
    player.pay(2)
    player.run("Send…", letter := tmp_path / "second.yaml")
    gm.run("Open…", letter)
    assert "second.yaml is another version of Ada" in said(gm.window)
    assert len(gm.window.store.table.creatures) == 1
    gm.press("Merge…")
    gm.window.findChild(Review).apply_button.click()
    assert (gm.sheet.purse, said(gm.window)) == ((Amount("Gold", 18),), "")
    gm.window.open_path(letter)
    gm.press("Open it separately")
    assert (len(gm.window.store.table.creatures), said(gm.window)) == (2, "")


def test_a_sending_saved_over_ones_own_file_drops_nothing(desks, tmp_path):
    gm, player = desks
    gm.pay(5)
    player.pay(2)
    player.window.autosave.save_now()
    gm.run("Send…", letter := tmp_path / "second.yaml")
    letter.replace(own := player.home / "ada.yaml")
    player.window.autosave.look()
    assert player.sheet.purse == (Amount("Gold", 18),)
    player.press("Merge…")
    player.window.findChild(Review).apply_button.click()
    assert "purse: {Gold: 13}" in own.read_text()
    assert "replaced" not in said(player.window)


def test_a_namesake_who_is_no_player_character_just_opens(window, tmp_path):
    for name in ("a", "b"):
        (path := tmp_path / f"{name}.yaml").write_text("name: Guard\nkind: npc\n")
        window.open_path(path)
    assert len(window.store.table.creatures) == 2


def test_a_stranger_is_added_and_a_bad_file_is_named(desks, tmp_path):
    gm, _ = desks
    (path := tmp_path / "bo.yaml").write_text("name: Bo\nxp: much\n")
    gm.run("Receive…", path)
    assert "bo.yaml could not be received" in said(gm.window)
    assert "bo.yaml:2:5: error" in said(gm.window)
    swap(path, "much", "2")
    gm.run("Receive…", path)
    gm.press("Add Bo")
    assert (gm.sheet.name, said(gm.window)) == ("Bo", "")
