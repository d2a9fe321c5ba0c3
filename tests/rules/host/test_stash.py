"""The party's stash (T2)."""

import random
from collections import Counter
from contextlib import suppress
from functools import partial

import pytest

from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.campaign.campaign import Campaign, new_campaign
from tablekeep_rules.host.campaign.shelves import Shelves
from tablekeep_rules.host.campaign.stash import follow_rules, open_stash, open_stash_for, with_stash
from tablekeep_rules.host.host import Host
from tablekeep_rules.host.play import run_line
from tablekeep_rules.host.reports import table_data
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.model import Effect, Gear, Sheet
from tablekeep_rules.table.commands import Scope, completions
from tablekeep_rules.table.editing.entries import AddItem
from tablekeep_rules.table.editing.gear import Hand
from tablekeep_rules.table.editing.money import Pay, SplitStash

WORTH = {"Gold": 100, "Silver": 10, "Copper": 1, "Souls": 100, "Shards": 1}


class Evening:
    def __init__(self, campaign):
        self.campaign, self.host = campaign, Host(1)
        self.keeper = Keeper(self.host, campaign.folder)
        self.keeper.sheets_folder = campaign.party_folder
        self.keeper.resume()
        self.host.set_house(campaign.ruleset)
        campaign.seat_party(self.keeper)
        self.shelves = Shelves(self.keeper, campaign)
        self.file = campaign.folder / "party-stash.yaml"

    @property
    def scope(self):
        return Scope(with_stash(self.keeper, self.shelves), self.keeper.load, True)

    @property
    def stash(self):
        return self.host.table[self.host.table.stash]

    def run(self, *lines):
        prepare = partial(open_stash_for, keeper=self.keeper, shelves=self.shelves)
        for line in lines:
            run_line(self.host, line, self.scope, prepare)

    def purse(self, name):
        (one,) = (one for one in self.host.table.creatures.values() if one.name == name)
        return {coin.name: coin.amount for coin in one.sheet.purse if coin.amount}


@pytest.fixture
def begin(tmp_path):
    evenings = []

    def begin(game="combined", folder=None):
        made = partial(new_campaign, tmp_path / "Fens", "Fens", game, examples=False, party=True)
        evenings.append(Evening(Campaign(folder) if folder else made()))
        return evenings[-1]

    yield begin
    for evening in evenings:
        evening.keeper.release()


def test_it_is_made_only_by_what_changes_it(begin):
    evening = begin()
    assert completions("hand Oda Boathook to st", evening.scope)[1] == ["Stash"]
    assert completions("pay st", evening.scope)[1] == ["Stash"]
    assert completions("damage st", evening.scope)[1] == []
    evening.run("hand Oda Boathook to Quill", "roll party Power")
    with pytest.raises(Refusal, match="Stash cannot pay"):
        evening.run("pay stash 5 gold to Oda")
    assert not evening.file.exists()
    evening.run("hand Oda tarred to stash", "earn stash 7 gold", "pay stash 5 gold to Oda")
    assert [item.name for item in evening.stash.sheet.gear] == ["Tarred rope"]
    assert (evening.purse("Stash"), evening.purse("Oda")["Gold"]) == ({"Gold": 2}, 9)
    evening.run("undo", "undo", "undo")
    assert evening.stash.sheet.gear == () and evening.file.exists()


@pytest.mark.parametrize(
    "line", ["damage stash 1", "join stash", "roll stash Power", "set stash Power 2", "rest stash"]
)
def test_it_is_nobody(begin, line):
    evening = begin()
    evening.run("earn stash 1 gold")
    with pytest.raises(Refusal, match="Nobody at the table is called"):
        evening.run(line)
    assert "Stash" not in table_data(evening.host.table, None)["creatures"]


def test_it_is_not_played_by_its_file_either(begin):
    evening = begin()
    evening.run("earn stash 1 gold")
    scope = Scope(evening.host.table, lambda _: evening.keeper.load(evening.file))
    for line in ("add it", "add it x2"):
        with pytest.raises(Refusal, match="only holds"):
            run_line(evening.host, line, scope)


def test_nothing_in_it_takes_effect(begin):
    evening = begin()
    curse = Gear("Cursed ring", passive=(Effect("Cursed ring", modifies="Grit", add=-99),))
    change = evening.host.perform(
        AddItem(open_stash(evening.keeper, evening.shelves), "gear", curse)
    )
    assert [event.text for event in change.events] == ["Stash gains Cursed ring"]
    assert evening.stash.sheet.conditions == ()
    evening.run("pass 2 hours", "session", "hand stash cursed to Oda")


def test_a_creature_keeps_its_name_and_the_start_of_it(begin):
    evening = begin()
    evening.keeper.create(Sheet("Stashwell"))
    evening.run("earn sta 1 gold", "earn stash 2 gold")
    assert (evening.purse("Stashwell"), evening.purse("Stash")) == ({"Gold": 1}, {"Gold": 2})


def test_it_does_not_decide_the_tables_rules(begin):
    evening = begin()
    open_stash(evening.keeper, evening.shelves)
    evening.host.set_house(None)
    for who in evening.host.table.pcs:
        evening.keeper.close(who)
    assert evening.host.table.ruleset is None
    evening.keeper.create(Sheet("Kesh", "rising-legends"))
    assert evening.host.table.ruleset.game == "rising-legends"


def test_splitting_makes_change_and_leaves_out_the_dead(begin):
    evening = begin()
    evening.run("earn stash 1 gold", "give Brannoch Dead")
    evening.host.perform(SplitStash())
    assert evening.purse("Oda") == {"Gold": 4, "Silver": 12 + 3, "Copper": 35 + 3}
    assert evening.purse("Brannoch") == {"Gold": 6, "Silver": 14}
    assert evening.purse("Stash") == {"Copper": 1}
    with pytest.raises(Refusal, match="1 Copper is too little to split 3 ways"):
        evening.host.perform(SplitStash())
    evening.run("undo")
    assert evening.purse("Stash") == {"Gold": 1}


def test_it_moves_with_the_campaign_and_follows_its_rules(begin, tmp_path):
    evening = begin()
    evening.run("earn stash 3 gold")
    rules = evening.campaign.folder / "house.yaml"
    rules.write_text("name: House\nextends: combined\ncurrency: {Crowns: 500}\n")
    evening.campaign.adopt_ruleset(rules, evening.host, evening.keeper, sheets=False)
    follow_rules(evening.keeper, evening.campaign)
    assert evening.keeper.save() == []
    evening.keeper.release()
    later = begin(folder=evening.campaign.folder.rename(tmp_path / "Elsewhere"))
    assert later.stash.source == str(later.file)
    assert (later.stash.sheet.ruleset, later.stash.ruleset.name) == ("house.yaml", "House")
    assert later.purse("Stash") == {"Gold": 3}


def totals(table):
    sheets = [one.sheet for one in table.creatures.values()]
    items = Counter()
    for item in (item for sheet in sheets for item in sheet.gear):
        items[item.name] += item.count
    return items, sum(WORTH[coin.name] * coin.amount for one in sheets for coin in one.purse)


@pytest.mark.parametrize("game", ["combined", "nemron", "rising-legends"])
def test_nothing_is_created_or_lost(begin, game):
    evening, dice = begin(game), random.Random(game)
    host = evening.host
    open_stash(evening.keeper, evening.shelves)
    start, done = host.table, Counter()
    for _ in range(150):
        who, to = dice.sample(sorted(host.table.creatures), 2)
        coin = Amount(dice.choice(start[who].ruleset.currency).name, dice.randint(1, 9))
        hand = Hand(who, dice.randrange(4), to, dice.choice([None, 1, 2]))
        action = dice.choice([hand, hand, Pay(who, (coin,), to), SplitStash()])
        with suppress(Refusal):
            host.perform(action)
            done[type(action)] += 1
        assert totals(host.table) == totals(start), action
    assert len(done) == 3
    for _ in range(done.total()):
        host.undo()
    assert host.table.creatures == start.creatures
