"""Offering a changed entry to the sheets that took it."""

import os
import random
from dataclasses import replace
from textwrap import dedent

import pytest

from tablekeep_resources import ROOT
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.campaign import campaigns
from tablekeep_rules.files.campaign.library import read_entry
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.files.storage import disk
from tablekeep_rules.files.storage.backups import backup_folder, backups_in
from tablekeep_rules.host.campaign.library import LibraryHistory
from tablekeep_rules.host.campaign.takers import Search
from tablekeep_rules.host.campaign.updating import Updating
from tablekeep_rules.host.host import Host
from tablekeep_rules.host.saving.changes import revision_text
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.sheet.locks import choices_of, open_locks, with_choices
from tablekeep_rules.sheet.updating import revisions, updated
from tablekeep_rules.table.abilities.casting import Use
from tablekeep_rules.table.editing.entries import EditItem
from tablekeep_rules.table.turns.roster import Add
from tablekeep_rules.table.turns.sequence import Start

SPEAR = "{name: Spear, rank: 1, damage: 2, bulk: 3}"
SHARPER = SPEAR.replace("damage: 2", "damage: 3")


class Game:
    def __init__(self, folder):
        campaigns.create_campaign(folder, "Test", "combined")
        self.home, self.keeper = folder, Keeper(Host(1), folder)
        self.host, self.keeper.sheets_folder = self.keeper.host, folder / "party"

    def entry(self, text, kind="gear", file="entry"):
        """Each look has a history of its own, as if Tablekeep had been closed in between."""
        (self.home / "library" / f"{file}.yaml").write_text(f"{kind}: {text}")
        history = LibraryHistory(self.home)
        list(history.looking())
        history.save()
        return history.changed

    def sheet(self, file, text):
        path = self.home / file
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"# Mine\nformat: 1\nname: {path.stem.title()}\n{dedent(text)}\n")
        return path

    def search(self, *files):
        wanted = [self.home / "library" / f"{file}.yaml" for file in files]
        search = Search(self.keeper, self.home, LibraryHistory(self.home), wanted)
        list(search.steps())
        return search

    def proposals(self, *files):
        return [one for found in self.search(*files).found for one in found]

    def update(self, proposals=None):
        updating = Updating(self.keeper, proposals or [p for p in self.proposals() if p.advised])
        list(updating.steps())
        assert self.keeper.save() == []
        return updating


@pytest.fixture
def game(tmp_path):
    game = Game(tmp_path.resolve() / "game")
    yield game
    game.keeper.release()


def gear_in(path):
    return open_sheet(path).sheet.gear


def test_every_kind_of_sheet_is_updated_in_one_step_that_can_be_undone(game):
    game.entry(SPEAR)
    has = f"gear:\n  - {SPEAR}  # from father"
    paths = [
        game.sheet("party/ada.yaml", f"companions: [../pets/mule.yaml]\n{has}"),
        game.sheet("party/bo.yaml", "companions: [../pets/ox.yaml]"),
        *(game.sheet(f"{name}.yaml", has) for name in ("pets/mule", "pets/ox", "party-stash")),
        game.sheet("bestiary/guard.yaml", f"kind: npc\n{has}"),
    ]
    game.keeper.open(paths[0])
    game.host.perform(Add(*game.keeper.load(paths[-1]), copies=1))
    before = [path.read_text() for path in paths]
    assert game.entry(SHARPER) == {game.home / "library" / "entry.yaml"}

    assert game.search().news == "Spear has changed in the library. 6 sheets have an older version."
    assert {tuple(one.changes) for one in game.proposals()} == {("Damage: 2 → 3",)}
    game.update()
    after = [text.replace("damage: 2", "damage: 3") for text in before]
    assert [path.read_text() for path in paths] == after
    assert [c.sheet.gear[0].damage for c in game.host.table.creatures.values()] == [3, 3]
    for at in (0, -1):
        backups = backups_in(backup_folder(paths[at], game.home))
        assert [one.path.read_text() for one in backups] == [before[at]]
    assert not game.host.log.lines[-1].event.told  # it names creatures of the bestiary
    assert (game.host.undo_label, game.proposals()) == ("update Spear on 6 sheets", [])

    for move, texts, damage in ((game.host.undo, before, 2), (game.host.redo, after, 3)):
        move()
        game.keeper.save()
        assert [path.read_text() for path in paths] == texts
        assert {c.sheet.gear[0].damage for c in game.host.table.creatures.values()} == {damage}


def test_what_its_owner_made_of_an_item_stays(game):
    wand = """
      name: Wand
      rank: {rank}
      count: {count}
      damage: {damage}
      passive: [{{modifies: Grit, add: {damage}{key}}}]
      actions:
        - {{name: Zap, uses: {damage}, lock: {{options: [Fire, Ice]{chosen}}}{used}}}
    """
    blank = {"chosen": "", "used": "", "key": ""}
    game.entry(wand.format(rank=1, count=1, damage=2, **blank))
    marks = {"chosen": ", chosen: [Ice]", "used": ", used: 1", "key": ", page: 12"}

    def owned(damage):
        own = wand.format(rank=3, count=4, damage=damage, **marks).rstrip()
        carried = "wielded: true", "equipped: false", "absorbed: 2", "in: Bag", "maker: Tam"
        return "gear:\n  - {name: Bag}\n  -" + "\n      ".join([own, *carried])

    path = game.sheet("party/ada.yaml", owned(2))
    game.entry(wand.format(rank=2, count=9, damage=5, **blank))
    game.update()
    assert path.read_text().endswith(owned(5) + "\n")


def test_a_sheets_own_changes_are_pointed_out_and_left(game):
    game.entry(SPEAR)
    path = game.sheet("party/ada.yaml", "gear: [{name: Spear, damage: 7, bulk: 3, text: Notched}]")
    game.entry(SHARPER.replace("bulk: 3", "bulk: 4"))
    assert [(one.changes, one.cause, one.advised) for one in game.proposals()] == [
        (["Bulk: 3 → 4"], "library", True),
        (["Text: Notched → nothing"], "sheet", False),
        (["Damage: 7 → 3"], "both", False),
    ]
    game.update()
    assert [(one.damage, one.bulk, one.text) for one in gear_in(path)] == [(7, 4, "Notched")]
    game.update(game.proposals())
    assert [(one.damage, one.text) for one in gear_in(path)] == [(3, "")]


@pytest.mark.parametrize("history", ["", "[1", '{"entry.yaml": [7, null], "x": 3}'])
def test_with_no_earlier_version_known_nothing_is_ticked(game, history):
    game.entry(SPEAR)
    (game.home / "backups" / "library.json").write_text(history)
    game.sheet("party/ada.yaml", f"gear: [{SPEAR}]")
    assert not game.entry(SHARPER)
    assert [(one.changes, one.advised) for one in game.proposals()] == [(["Damage: 2 → 3"], False)]


@pytest.mark.parametrize(
    ("new", "options"),
    [(", lock: {options: [Heron, Boar]}", ["Heron", "Boar", "Otter"]), ("", ["Heron", "Otter"])],
)
def test_a_choice_that_the_entry_has_lost_stays_and_is_said(game, new, options):
    game.entry("{name: Mark, lock: {options: [Heron, Otter]}}", "ability")
    own = "abilities: [{name: Mark, level: 3, lock: {options: [Heron, Otter], chosen: [Otter]}}]"
    path = game.sheet("party/ada.yaml", own)
    game.entry(f"{{name: Mark, text: Inked{new}}}", "ability")
    assert "Stays locked to Otter" in game.proposals()[0].note
    game.update()
    (mark,) = open_sheet(path).sheet.abilities
    assert (mark.text, mark.level, mark.lock.chosen) == ("Inked", 3, ("Otter",))
    assert [one.name for one in mark.lock.options] == options
    assert not game.search().behind


def test_actions_come_go_and_are_renamed_but_ones_own_and_locked_ones_stay(game):
    def kit(*actions):
        return f"{{name: Kit, actions: [{', '.join(actions)}]}}"

    game.entry(kit("{name: Sew, uses: 2}", "{name: Dye, lock: {options: [Red]}}"))
    dye = "{name: Dye, lock: {options: [Red], chosen: [Red]}}"
    ada = game.sheet("party/ada.yaml", f"gear: [{kit('{name: Sew, uses: 2, used: 1}', dye)}]")
    bo = game.sheet("party/bo.yaml", f"gear: [{kit('{name: Sew, uses: 2}', dye)}]")
    game.entry(kit("{name: Stitch, uses: 2}", "{name: Dye, lock: {options: [Red]}}"))
    game.update([one for one in game.proposals() if one.taker.name == "Ada"])
    assert [(a.name, a.used) for a in gear_in(ada)[0].actions] == [("Stitch", 1), ("Dye", 0)]

    ada.write_text(ada.read_text().replace("]}}]}]", "]}}, {name: Hum, text: Mine}]}]"))
    game.entry(kit("{name: Cut, damage: 1}"))
    game.update()
    assert [action.name for action in gear_in(ada)[0].actions] == ["Cut", "Dye", "Hum"]
    assert [action.name for action in gear_in(bo)[0].actions] == ["Cut", "Dye"]


@pytest.mark.parametrize("is_open", [False, True])
def test_references_follow_several_new_names_at_once(game, is_open):
    ward = "passive: [{shield: 5}]"
    game.entry("{name: Bolts}", file="bolts")
    game.entry(f"{{name: Bag, {ward}}}", file="bag")
    path = game.sheet(
        "party/ada.yaml",
        f"""
        used_up: {{Bag (shield): 2}}
        gear: [{{name: Bag, {ward}}}, {{name: Bolts, in: Bag}}, {{name: Bow, ammo: Bolts}}]
        """,
    )
    if is_open:
        game.keeper.open(path)
    game.entry(f"{{name: Sack, {ward}}}", file="bag")
    (game.home / "library" / "bolts.yaml").unlink()
    game.entry("{name: Quarrels}", file="quarrels")
    game.update()
    carried = [(one.name, one.in_, one.ammo) for one in gear_in(path)]
    assert carried == [("Sack", "", ""), ("Quarrels", "Sack", ""), ("Bow", "", "Quarrels")]
    assert [(a.name, a.amount) for a in open_sheet(path).sheet.used_up] == [("Sack (shield)", 2)]


def test_a_cast_under_way_follows_a_new_name(game):
    glow = "{name: Glow, duration: 5, effects: [{modifies: Movement, add: 1}]}"
    game.entry(glow, "ability")
    game.host.perform(Add(*game.keeper.load(game.sheet("party/ada.yaml", f"abilities: [{glow}]"))))
    (who,) = game.host.table.order
    game.host.perform(Start())
    game.host.perform(Use(who, "Glow"))
    game.entry(glow.replace("Glow", "Shine"), "ability")
    game.update()
    assert [use.name for use in game.host.table.workings] == ["Shine"]


def test_an_entry_that_has_the_name_now_comes_before_one_that_had_it(game):
    game.entry(SPEAR)
    game.sheet("party/ada.yaml", f"gear: [{SPEAR}]")
    game.entry(SPEAR.replace("Spear", "Pike"))
    assert [one.changes for one in game.proposals("entry")] == [["Name: Spear → Pike"]]
    game.entry(SPEAR, file="second")
    assert game.proposals() == []


@pytest.mark.parametrize(
    ("new", "reason"),
    [("{name: Shine}", "already knows Shine"), ("{name: Glow, upkeep: Power}", "not on “Power”")],
)
def test_a_result_that_would_be_faulty_is_refused_for_that_sheet(game, new, reason):
    game.entry("{name: Glow}", "ability")
    path = game.sheet("party/ada.yaml", "abilities: [{name: Glow}, {name: Shine, text: Mine}]")
    before = path.read_text()
    game.entry(new, "ability")
    (proposal,) = [one for one in game.proposals() if one.item == "Glow"]
    assert reason in proposal.note and not proposal.possible
    assert reason in game.update([proposal]).refused[0]
    assert (path.read_text(), game.host.undo_label) == (before, "")


def test_unreadable_files_are_named_and_left_alone(game):
    game.entry(SPEAR)
    broken = game.sheet("bestiary/bad.yaml", f"gear: [{SPEAR}")
    good, before = game.sheet("bestiary/good.yaml", f"gear: [{SPEAR}]"), broken.read_text()
    game.entry("{name: Spear", file="torn")
    game.entry(SHARPER)
    named = [text.split(":")[0] for text in game.search().unread]
    assert named == [os.path.join("library", "torn.yaml"), os.path.join("bestiary", "bad.yaml")]
    game.update()
    assert (broken.read_text(), gear_in(good)[0].damage) == (before, 3)


def test_play_after_the_review_stays_and_nothing_unseen_is_overwritten(game):
    game.entry(SPEAR)
    ada, bo, cy = (game.sheet(f"party/{n}.yaml", f"gear: [{SPEAR}]") for n in ("ada", "bo", "cy"))
    game.entry(SHARPER)
    proposals = game.proposals()
    who = game.keeper.open(ada)
    game.host.perform(EditItem(who, "gear", 0, replace(gear_in(ada)[0], count=5)))
    bo.write_text(bo.read_text().replace("damage: 2", "damage: 9"))
    cy.unlink()
    refused = game.update(proposals).refused
    assert [(one.damage, one.count) for one in gear_in(ada) + gear_in(bo)] == [(3, 5), (9, 1)]
    assert refused[0] == "Bo: Spear has changed on the sheet meanwhile."
    assert refused[1].startswith("Cy: ") and not cy.exists()


def test_undo_keeps_later_edits_to_a_file_and_is_all_or_nothing(game, monkeypatch):
    game.entry(SPEAR)
    ada, bo = (game.sheet(f"bestiary/{name}.yaml", f"gear: [{SPEAR}]") for name in ("ada", "bo"))
    game.entry(SHARPER)
    game.update()
    ada.write_text(ada.read_text() + "xp: 4  # earned\n")
    write = disk.write_file

    def failing(path, *rest):
        if path == bo:
            raise disk.WriteError(path, "the disk is full")
        write(path, *rest)

    with monkeypatch.context() as patch, pytest.raises(TablekeepError, match="disk is full"):
        patch.setattr(disk, "write_file", failing)
        game.host.undo()
    assert [gear_in(path)[0].damage for path in (ada, bo)] == [3, 3]
    game.host.undo()
    assert [gear_in(path)[0].damage for path in (ada, bo)] == [2, 2]
    assert "xp: 4  # earned" in ada.read_text()


def test_any_example_can_become_any_other_and_keeps_its_level_and_choices():
    chance = random.Random(1)
    entries = list(map(read_entry, sorted(ROOT.glob("starter/*/library/*/*.yaml"))))
    for entry in entries:
        own = chance.choice([one for one in entries if type(one) is type(entry)])
        own = with_choices(own, [lock.options[-1].name for _, lock in open_locks(own)])
        new = updated(own, entry, lambda _: True)
        assert (new.level, choices_of(new)) == (own.level, choices_of(own))
        assert (new.name, new.damage, new.does) == (entry.name, entry.damage, entry.does)
        assert revisions(new, entry) == []
        for text in map(revision_text, revisions(own, entry)):
            assert "=()" not in text and "None" not in text and "small change" not in text
