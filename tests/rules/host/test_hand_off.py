"""A sheet's trips between two people, each with a data folder of their own."""

import random
import shutil
from dataclasses import replace
from itertools import count

import pytest

from support.saving import kept_game, swap
from support.spending import holdings
from tablekeep_gui.cli import main
from tablekeep_rules.errors import Refusal
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.files.storage.backups import backup_folder
from tablekeep_rules.host.saving import arrivals, hand_off
from tablekeep_rules.host.saving.comparing import take
from tablekeep_rules.host.saving.receiving import receipts
from tablekeep_rules.sheet.model import Chapter
from tablekeep_rules.table.editing.sheets import EditSheet

ADA = "name: Ada  # the bold\npurse: {Gold: 20}\ngear:\n  - {name: Arrows, count: 500}\n"


class Desk:
    def __init__(self, folder, by, monkeypatch):
        self.home, self._by, self._monkeypatch = folder / by, by, monkeypatch
        self.home.mkdir()
        self._post, self._game, self.who = (folder / f"{by}-{n}" for n in count()), None, None

    @property
    def game(self):
        self._monkeypatch.setenv("TABLEKEEP_HOME", str(self.home))
        self._game = self._game or kept_game(self.home)
        return self._game

    @property
    def sheet(self):
        return self.game.host.table[self.who].sheet

    @property
    def gold(self):
        return holdings(self.sheet)["worth"] // 100

    def make(self, text=ADA, **files):
        for name, content in {"ada": text, **files}.items():
            (self.home / f"{name}.yaml").write_text(content)
        self.open(self.home / "ada.yaml")

    def open(self, path):
        self.who = self.game.keeper.open(path)

    def edit(self, **fields):
        self.game.host.perform(EditSheet(self.who, replace(self.sheet, **fields), "edit"))

    def pay(self, gold):
        self.game.run(f"pay Ada {gold} Gold")

    def _envelope(self):
        (folder := next(self._post)).mkdir()
        return folder / "ada.yaml"

    def send(self):
        return hand_off.send(self.game.keeper, self.who, self._envelope(), self._by).files[0]

    def attach(self):
        """Its own file, with no Send."""
        self.game.keeper.save()
        return shutil.copy(self.game.keeper.path_of(self.who), self._envelope())

    def offers(self, path):
        found = receipts(self.game.keeper, self.who, path)
        return [(o.words.title, o.advised) for one in found for o in one.offers()]

    def receive(self, path, ticks=lambda offer: offer.advised):
        keeper = self.game.keeper
        if self.who is None:
            self.open(arrivals.adopt(keeper, path, keeper.sheets_folder))
            return
        found = receipts(keeper, self.who, path)
        offers = [(at, offer) for one in found for at, offer in enumerate(one.offers())]
        if offers:
            take(found, {(o.who, at) for at, o in offers if ticks(o)}, "take")
        for one in () if offers else found:
            one.acknowledge()


@pytest.fixture
def gm(tmp_path, monkeypatch):
    return Desk(tmp_path, "GM", monkeypatch)


@pytest.fixture
def player(tmp_path, monkeypatch):
    return Desk(tmp_path, "player", monkeypatch)


@pytest.fixture
def shared(gm, player):
    gm.make()
    player.receive(gm.send())


def test_the_same_payment_on_both_sides_is_two_and_no_trip_makes_it_three(gm, player, shared):
    gm.pay(5)
    player.pay(5)
    gm.receive(letter := player.send())
    assert (gm.gold, gm.offers(letter)) == (10, [])
    player.receive(reply := gm.send())
    assert (player.gold, player.offers(reply), player.offers(letter)) == (10, [], [])
    assert gm.offers(player.send()) == []
    player.game.keeper.save()
    assert "name: Ada  # the bold" in (player.home / "sheets/ada.yaml").read_text()


def test_an_undone_receive_can_be_done_again_even_after_a_send(gm, player, shared):
    player.pay(3)
    gm.receive(letter := player.send())
    gm.send()
    gm.game.host.undo()
    assert gm.gold == 20
    gm.receive(letter)
    assert gm.gold == 17


def test_a_refused_change_is_not_offered_again_and_goes_back_as_a_change(gm, player, shared):
    player.edit(size=3)
    gm.receive(player.send(), ticks=lambda _: False)
    assert gm.offers(player.send()) == []
    player.receive(gm.send())
    assert player.sheet.size == 0


@pytest.mark.parametrize("gm_yields", [False, True])
@pytest.mark.parametrize("player_yields", [False, True])
def test_an_overdraft_settled_in_crossing_sends(gm, player, shared, gm_yields, player_yields):
    gm.pay(15)
    player.pay(12)
    letters = gm.send(), player.send()
    assert gm.offers(letters[1]) == [("Purse", False)]
    gm.receive(letters[1], lambda _: gm_yields)
    player.receive(letters[0], lambda _: player_yields)
    gm.pay(1)
    player.receive(gm.send())
    assert player.gold == gm.gold == (7 if gm_yields else 4)


def test_a_copy_of_ones_own_sheet_adds_nothing_up(gm, player, shared):
    gm.pay(5)
    copy = gm.attach()
    gm.edit(size=2)
    assert gm.offers(copy) == [("Size", False)]


def test_with_no_ancestor_only_additions_are_advised(gm, player):
    gm.make(ADA + "  - Rope\nstory: {Journal: Mine.}\n")
    player.make(ADA.replace("20", "9") + "  - Torch\nstory: {Journal: Theirs.}\n")
    letter = player.send()
    assert dict(gm.offers(letter)) == {
        "Gear: Rope": False,
        "Gear: Torch": True,
        "Purse": False,
        "Story: Journal": True,
    }
    gm.receive(letter)
    player.pay(2)
    gm.receive(player.send())
    assert (gm.gold, gm.sheet.story[0].text) == (18, "Mine.\nTheirs.")


@pytest.mark.parametrize("first", ["GM", "player"])
def test_a_text_handed_out_by_an_earlier_release_is_the_ancestor(gm, player, first):
    gm.make()
    player.make()
    (store := backup_folder(gm.home / "ada.yaml", gm.home)).mkdir(parents=True)
    (store / "handed-out.txt").write_text(ADA)
    gm.pay(5)
    player.pay(3)
    if first == "GM":
        player.receive(gm.send())
    gm.receive(player.attach())
    player.receive(gm.send())
    assert gm.gold == player.gold == 12


def test_a_sheet_keeps_its_history_through_save_as(gm, player, shared):
    gm.game.keeper.save_as(gm.who, gm.home / "party/other.yaml")
    gm.pay(1)
    player.pay(2)
    gm.receive(player.send())
    player.receive(gm.send())
    assert gm.gold == player.gold == 17


def test_a_file_that_was_copied_by_hand_is_not_added_up_until_a_send(gm, player):
    gm.make()
    gm.send()
    gm.pay(5)
    player.open(gm.attach())
    gm.pay(1)
    letter = gm.send()
    assert player.offers(letter) == [("Purse", False)]
    player.receive(letter, ticks=bool)
    gm.pay(2)
    player.pay(2)
    player.receive(gm.send())
    assert player.gold == 10


def test_sending_over_a_file_that_has_been_played_in_is_refused(gm, player):
    gm.make()
    swap(sent := gm.send(), "Gold: 20", "Gold: 19")
    with pytest.raises(Refusal, match="changes that you lack"):
        hand_off.send(gm.game.keeper, gm.who, sent, "GM")
    gm.receive(sent)
    hand_off.send(gm.game.keeper, gm.who, sent, "GM")
    assert holdings(open_sheet(sent).sheet)["worth"] == 1900


def test_the_merge_command_counts_a_sent_file_once(gm, player):
    gm.make()
    player.receive(base := gm.send())
    gm.pay(5)
    player.pay(5)
    letter, own = player.send(), gm.home / "ada.yaml"
    gm.game.keeper.save()
    for _ in range(2):
        assert main(["merge", *map(str, (base, own, letter)), "-o", str(own)]) == 0
    assert (gm.offers(letter), gm.gold) == ([], 10)


@pytest.mark.parametrize(
    "mark",
    ["words", "{holds: {a: -1}}", "{line: x, unsent: ua, holds: {ua: 999999}, carried: '?'}"],
)
def test_a_damaged_history_is_no_ancestor(gm, player, shared, mark):
    (path := gm.home / "letter.yaml").write_text(f"{ADA.replace('20', '9')}hand_off: {mark}\n")
    assert ("Purse", False) in gm.offers(path)
    gm.receive(path)
    assert (gm.game.keeper.save(), gm.gold) == ([], 20)


def test_without_the_kept_versions_nothing_is_added_up(gm, player, shared):
    player.pay(3)
    shutil.rmtree(gm.home / "backups")
    assert gm.offers(player.send()) == [("Purse", False)]


def test_a_lost_companion_does_not_stop_a_send(gm):
    gm.make(ADA + "companions: [pets/owl.yaml]\n")
    parcel = hand_off.send(gm.game.keeper, gm.who, sent := gm.home / "sent.yaml", "GM")
    assert (parcel.files, parcel.left_out) == ([sent], ["owl"])


HOUSE = {"old": "extends: combined\npools: {Movement: 7}\n", "house": "extends: old.yaml\n"}
WOLF = "name: Wolf\nkind: npc\nruleset: house.yaml\ncompanions: [ada.yaml]\n"


def test_house_rules_and_companions_travel_both_ways(gm, player):
    gm.make(ADA + "ruleset: house.yaml\ncompanions: [pet.yaml]\n", pet=WOLF, **HOUSE)
    sent = gm.send()
    names = {"ada.yaml", "wolf.yaml", "house.yaml", "old.yaml"}
    assert {path.name for path in sent.parent.iterdir()} == names
    player.receive(sent)
    shutil.rmtree(sent.parent)
    wolf = player.game.keeper.open(player.home / "sheets/wolf.yaml")
    assert player.game.host.table.owners[wolf] == player.who
    assert player.game.host.table[wolf].character.pool("Movement").total == 7

    renamed = replace(player.game.host.table[wolf].sheet, name="Fang")
    player.game.host.perform(EditSheet(wolf, renamed, "rename"))
    (player.home / "owl.yaml").write_text("name: Owl\nkind: npc\n")
    player.edit(companions=("wolf.yaml", "../owl.yaml"))
    letter = player.send()
    assert gm.offers(letter) == [("Companion: Owl", True), ("Name", True)]
    gm.receive(letter)
    assert gm.game.keeper.save() == []
    assert gm.sheet.companions == ("pet.yaml", "owl.yaml")
    assert [open_sheet(gm.home / link).sheet.name for link in gm.sheet.companions] == [
        "Fang",
        "Owl",
    ]

    swap(gm.home / "old.yaml", "7", "9")
    letter = gm.send()
    assert player.offers(letter) == [("Rules", True)] * 2
    player.receive(letter)
    assert player.game.host.table[player.who].character.pool("Movement").total == 9
    assert gm.offers(player.send()) == []


def test_a_companion_left_behind_is_not_removed_and_can_follow(gm, player, shared):
    (gm.home / "owl.yaml").write_text("name: Owl\nkind: npc\n")
    gm.edit(companions=("owl.yaml",))
    owl = (letter := gm.send()).with_name("owl.yaml")
    owl.rename(aside := gm.home / "aside")
    player.receive(letter)
    assert gm.offers(player.send()) == [("Companion: Owl", False)]
    aside.rename(owl)
    assert player.offers(letter) == [("Companion: Owl", True)]


def test_a_companion_downloaded_twice_is_taken_from_the_newer_file(gm, player):
    gm.make(ADA + "companions: [owl.yaml]\n", owl="name: Owl\nkind: npc\n")
    player.receive(first := gm.send())
    gm.game.run("earn Owl 1 Gold")
    second = gm.send()
    for path in second.parent.iterdir():
        path.rename(first.with_name(f"{path.stem} (1).yaml"))
    assert player.offers(first.with_name("ada (1).yaml")) == [("Purse", True)]


@pytest.mark.parametrize("seed", [*range(20), 74, 89, 117, 382])
def test_any_run_of_letters_counts_each_change_once(gm, player, seed):
    """Letters cross, are lost, and come late or twice. Each side has what it has heard of."""
    dice = random.Random(seed)
    maker, other = dice.sample([gm, player], 2)
    maker.make(ADA.replace("20", "900"))
    careless = dice.choice([maker, other, None])
    if careless is maker:
        other.receive(maker.attach())
    else:
        dice.choice([other.open, other.receive])(maker.send())
    heard, post, deeds = {gm: set(), player: set()}, {gm: [], player: []}, []
    for _ in range(40):
        desk, far = dice.sample([gm, player], 2)
        move = dice.choice(["play", "send", "receive"])
        if move == "play":
            desk.pay(gold := dice.randint(1, 2))
            (arrows,), shot = desk.sheet.gear, dice.randint(0, 2)
            journal = "".join(f"{one.text}\n\n" for one in desk.sheet.story) + f"Day {len(deeds)}"
            gear = (replace(arrows, count=arrows.count - shot),)
            desk.edit(gear=gear, story=(Chapter("Journal", journal),))
            heard[desk].add(len(deeds))
            deeds.append((gold, shot))
        elif move == "send" and desk is careless and dice.random() < 0.6:
            # Nothing in such a file says which of two is the later.
            post[far] = [one for one in post[far] if one[2]]
            post[far].append((desk.attach(), set(heard[desk]), False))
        elif move == "send":
            post[far].append((desk.send(), set(heard[desk]), True))
        elif post[desk]:
            letter, told, _ = dice.choice(post[desk][-3:])
            desk.receive(letter)
            heard[desk] |= told
        known = [deeds[number] for number in heard[desk]]
        assert desk.gold == 900 - sum(gold for gold, _ in known)
        assert desk.sheet.gear[0].count == 500 - sum(shot for _, shot in known)
        lines = [line for one in desk.sheet.story for line in one.text.splitlines() if line]
        assert sorted(lines) == sorted(f"Day {number}" for number in heard[desk])
