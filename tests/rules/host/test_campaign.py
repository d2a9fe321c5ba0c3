import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tablekeep_resources import ROOT
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.campaign import campaigns
from tablekeep_rules.files.campaign.encounters import (
    Encounter,
    Group,
    read_encounter,
    write_encounter,
)
from tablekeep_rules.files.campaign.library import read_entry, write_entry
from tablekeep_rules.files.campaign.sessions import all_sessions
from tablekeep_rules.files.rulesets import BUNDLED, bundled_ruleset
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.host.campaign.campaign import Campaign
from tablekeep_rules.host.campaign.catalogue import Catalogue
from tablekeep_rules.host.campaign.encounters import quick_enemy, start_encounter
from tablekeep_rules.host.campaign.journal import Journal
from tablekeep_rules.host.campaign.library import rested, reusable
from tablekeep_rules.host.checking import problems_in
from tablekeep_rules.host.host import Host
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.sheet.abilities import abilities_of
from tablekeep_rules.table import due
from tablekeep_rules.table.abilities import casting
from tablekeep_rules.table.combat import damage
from tablekeep_rules.table.editing import entries
from tablekeep_rules.table.turns.roster import Add

FROZEN = Path(__file__).parents[2] / "frozen" / "format-1" / "campaign"


def starter(folder, game="combined"):
    campaigns.create_campaign(folder, "Test", game)
    campaigns.copy_examples(game, folder)
    return Campaign(folder)


def sit(campaign):
    keeper = Keeper(Host(1), campaign.folder)
    keeper.resume()
    keeper.sheets_folder = campaign.party_folder
    keeper.host.set_house(campaign.ruleset)
    return keeper.host, keeper


def begin(campaign, keeper, encounter=None):
    encounter = encounter or read_encounter(next((campaign.folder / "encounters").iterdir()))
    host = keeper.host
    host.perform(start_encounter(encounter, campaign.folder, keeper, campaign.party()))
    return {creature.name: creature for creature in host.table.creatures.values()}


def indexed(folder):
    catalogue = Catalogue(folder, {shelf: folder / shelf for shelf in campaigns.SHELVES})
    while catalogue.work(1):
        pass
    return catalogue


@pytest.mark.parametrize("game", BUNDLED)
def test_the_examples_are_sound_and_say_what_they_are(tmp_path, game):
    campaign = starter(tmp_path, game)
    assert problems_in(tmp_path) == []
    for shelf in campaigns.SHELVES:
        examples = campaigns.files_in(ROOT / "starter" / game / shelf)
        assert examples and all("not official" in path.read_text() for path in examples)
    assert {open_sheet(path).sheet.kind for path in campaign.bestiary()} == {"npc", "simple"}


@pytest.mark.parametrize("game", BUNDLED)
def test_every_example_ability_can_be_learned_and_used(tmp_path, game):
    campaign = starter(tmp_path, game)
    host, keeper = sit(campaign)
    everyone = [host.open(keeper.load(path)[0]) for path in campaign.party() + campaign.bestiary()]
    for path in campaigns.files_in(tmp_path / "library"):
        item = read_entry(path)
        lock = item.lock and replace(item.lock, chosen=item.lock.open_options[:1])
        host.perform(entries.AddItem(everyone[0], path.parent.name, replace(item, lock=lock)))
    for who in everyone:
        for name, usable in abilities_of(host.table[who].character).items():
            if (ability := usable.ability).cost:
                before, other = host.table, everyone[everyone.index(who) - 1]
                host.perform(casting.Use(who, name, (other,) if ability.target == "other" else ()))
                if host.table.due:
                    host.perform(due.Resolve())
                assert host.table != before
                host.restore(before)


def test_an_encounter_is_one_step_that_seats_everyone(tmp_path):
    campaign = starter(tmp_path)
    host, keeper = sit(campaign)
    before = {path: path.read_bytes() for path in campaign.bestiary()}
    seated = begin(campaign, keeper)
    assert (len(host.table.order), host.table.round) == (4 + 2 + 3 + 1, 1)
    assert len({seated[f"Marsh rat {n}"].initiative for n in (1, 2, 3)}) == 1
    assert [name for name, one in seated.items() if one.hidden] == ["Mire lurker"]
    host.perform(damage.Damage((seated["Mire lurker"].id,), 9, ""))
    assert keeper.save() == []
    assert before == {path: path.read_bytes() for path in campaign.bestiary()}
    host.undo(), host.undo()
    assert not host.table.creatures


def test_a_second_encounter_reinforces_without_moving_the_turn(tmp_path):
    campaign = starter(tmp_path)
    host, keeper = sit(campaign)
    begin(campaign, keeper)
    active = host.table.active
    more = Encounter("More", (Group("bestiary/mire-lurker.yaml", initiative=99, simple=True),))
    late = begin(campaign, keeper, more)["Mire lurker 1"]
    assert (late.sheet.kind, host.table.order[0], host.table.active) == ("simple", late.id, active)


@pytest.mark.parametrize(
    ("game", "total"), [("combined", 12), ("nemron", 8), ("rising-legends", 12)]
)
def test_a_quick_enemy_follows_the_health_formula(game, total):
    ruleset, host = bundled_ruleset(game), Host(1)
    health = ruleset.roles.health
    assert quick_enemy(ruleset, game, rank=2).pool(health).total == total
    host.perform(Add(quick_enemy(ruleset, game, health=5), copies=2, shared=True, numbered=False))
    assert [(c.name, c.character.pool(health).total) for c in host.table.creatures.values()] == [
        ("Enemy 1", 5),
        ("Enemy 2", 5),
    ]


def test_a_zipped_campaign_with_house_rules_resumes_elsewhere(tmp_path):
    campaign = starter(tmp_path / "here")
    host, keeper = sit(campaign)
    begin(campaign, keeper)
    campaigns.copy_examples("nemron", campaign.folder, ["bestiary"])
    house = campaign.folder / "house.yaml"
    house.write_text("name: Ours\nextends: combined\npools: {Grit: {total: 40}}\n")
    left_alone = campaign.adopt_ruleset(house, host, keeper)
    assert len(left_alone) == 3 and all("Nemron" in reason for reason in left_alone)
    enemy = quick_enemy(campaign.ruleset, campaign.ruleset_reference)
    host.perform(Add(enemy, copies=1, numbered=False))
    assert keeper.save() == []
    keeper.release()
    for path in campaign.folder.rglob("*"):
        assert path.is_dir() or os.fsencode(tmp_path) not in path.read_bytes()

    shutil.unpack_archive(
        shutil.make_archive(tmp_path / "z", "zip", campaign.folder), tmp_path / "b"
    )
    shutil.rmtree(campaign.folder)
    there, _ = sit(Campaign(tmp_path / "b"))
    assert (there.table.order, there.table.active) == (host.table.order, host.table.active)
    totals = {c.character.pool("Grit").total for c in there.table.creatures.values()}
    assert totals == {40, 3}, "only the rats' own total stands against the house formula"
    raider = tmp_path / "b" / "bestiary" / "fen-raider.yaml"
    assert raider.read_text().startswith("# An example")
    assert open_sheet(raider).sheet.ruleset == "../house.yaml"


def test_the_library_keeps_things_as_new(tmp_path):
    sheet = open_sheet(starter(tmp_path).party_folder / "ilsabet.yaml").sheet
    oath = read_entry(write_entry(tmp_path, reusable(sheet.abilities[2])))
    assert (oath.lock.chosen, oath.lock.open_options) == ((), ("Hearth", "Beacon", "Candle"))
    host, keeper = sit(Campaign(tmp_path))
    who = keeper.open(tmp_path / "party" / "ilsabet.yaml")
    host.perform(damage.Damage((who,), 99, ""))
    assert rested(host.table[who].sheet) == sheet


def test_an_edited_encounter_keeps_its_comments_and_unknown_keys(tmp_path):
    path = tmp_path / "e.yaml"
    path.write_text("# mine\nname: 007\nweather: wet\ncreatures:\n  - bestiary/a.yaml\n")
    encounter = read_encounter(path)
    assert (encounter.name, encounter.creatures) == ("007", (Group("bestiary/a.yaml"),))
    write_encounter(path, replace(encounter, party=False))
    assert path.read_text().startswith("# mine\n") and "weather: wet" in path.read_text()
    assert read_encounter(path) == replace(encounter, party=False)


@pytest.mark.parametrize(
    ("file", "text", "line", "cause"),
    [
        ("campaign.yaml", "name: A\nruleset: nemrom\n", 2, "Did you mean nemron"),
        ("campaign.yaml", "name: A\nformat: 2\n", 2, "newer"),
        ("encounters/e.yaml", "name: A\ncreatures:\n- {sheet: gone.yaml}\n", 3, "gone.yaml"),
        ("encounters/e.yaml", "name: A\ncreatures:\n- {sheet: a, count: 0}\n", 3, "from 1 to"),
        ("library/x.yaml", "format: 1\ngear:\n  name: A\n  rank: high\n", 4, "high"),
        ("sessions/001/session.yaml", "title: a\ntitle: b\n", 2, "repeated"),
    ],
)
def test_problems_have_their_line_and_cause(tmp_path, file, text, line, cause):
    campaigns.create_campaign(tmp_path, "Test", "combined")
    (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / file).write_text(text)
    (problem,) = problems_in(tmp_path / file)
    assert (problem.line, problem.warning) == (line, False)
    assert cause in problem.message


def test_a_campaign_is_never_made_over_another(tmp_path):
    starter(tmp_path)
    with pytest.raises(TablekeepError, match="holds a campaign already"):
        campaigns.create_campaign(tmp_path, "Other", "nemron")
    assert Campaign(tmp_path).name == "Test"


def test_the_catalogue_searches_inside_files_and_follows_changes(tmp_path):
    starter(tmp_path)
    (tmp_path / "bestiary" / "deep").mkdir()
    (tmp_path / "bestiary" / "deep" / "torn.YML").write_text("name: [")
    (tmp_path / "bestiary" / "typo.yaml").write_text("name: Typo\nattributes: {Powr: 2}\n")
    (tmp_path / "bestiary" / "old.yaml").write_bytes("name: Zoë\n".encode("cp1252"))
    catalogue = indexed(tmp_path)
    assert [one.name for one in catalogue.find("party", "CINDER dart")] == ["Ilsabet"]
    assert [one.name for one in catalogue.find("bestiary", "zoë")] == ["Zoë"]
    problems = {one.name: one.problem for one in catalogue.listings.values() if one.problem}
    assert problems.keys() == {"torn.YML", "Typo"} and "Power" in problems["Typo"]

    campaigns.discard(tmp_path / "bestiary" / "marsh-rat.yaml", tmp_path)
    catalogue.look_again()
    assert not catalogue.work(60)
    assert not catalogue.find("bestiary", "marsh rat")
    assert "marsh-rat.yaml" in catalogue.find("encounters")[0].problem
    assert (tmp_path / "removed" / "marsh-rat.yaml").exists()


def test_the_frozen_campaign_opens_whole(tmp_path):
    campaign = Campaign(shutil.copytree(FROZEN, tmp_path / "frozen"))
    assert (campaign.name, campaign.ruleset.options.drama_die) == ("Frozen fen", 10)
    listings = indexed(campaign.folder).listings.values()
    assert len(listings) == 14 and not any(one.problem for one in listings)
    host, keeper = sit(campaign)
    assert not keeper.table_trouble and problems_in(campaign.folder) == []
    assert (host.table.round, host.table.active_name, len(host.table.order)) == (1, "Ilsabet", 10)
    assert [use.name for use in host.table.workings] == ["Cinder Dart"]
    (session,) = all_sessions(campaign.folder)
    assert (session.name, session.running) == ("Session 1: The causeway", True)
    assert session.read_notes() == "Quill owes the ferry a fare.\n"
    struck = [line.event for line in Journal(session.log_file).read_all() if line.undone]
    assert [(event.kind, event.creatures) for event in struck] == [("roll", ("Oda",))]
