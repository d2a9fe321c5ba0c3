"""A link to a companion means the same file wherever either sheet is saved."""

import pytest

from support.saving import kept_game
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.host.campaign.shelves import Shelves


@pytest.fixture
def game(tmp_path):
    (tmp_path / "pets").mkdir()
    (tmp_path / "pets/wolf.yaml").write_text("name: Wolf\nkind: npc\n")
    (tmp_path / "ada.yaml").write_text("name: Ada\ncompanions: ['pets\\wolf.yaml']\n")
    return kept_game(tmp_path)


def links(path):
    file = open_sheet(path)
    assert file.warnings == ()
    return file.sheet.companions


def test_links_follow_their_owner(game, tmp_path):
    who, shelves = game.keeper.open(tmp_path / "ada.yaml"), Shelves(game.keeper, None)
    game.keeper.save_copy(who, tmp_path / "a/b/copy.yaml")
    assert links(tmp_path / "a/b/copy.yaml") == ("../../pets/wolf.yaml",)
    (link,) = links(beast := shelves.save(game.host.table[who].character))
    assert (beast.parent / link).resolve() == tmp_path / "pets/wolf.yaml"
    shelves.copy_into_party(who)
    assert links(tmp_path / "sheets/ada.yaml") == ("../pets/wolf.yaml",)
    game.keeper.save_as(who, tmp_path / "pets/ada.yaml")
    assert game.host.table[who].sheet.companions == ("wolf.yaml",)


def test_links_follow_a_companion_that_is_saved_elsewhere(game, tmp_path):
    owner, wolf = (game.keeper.open(tmp_path / name) for name in ("ada.yaml", "pets/wolf.yaml"))
    game.keeper.save_as(wolf, tmp_path / "fang.yaml")
    game.keeper.save()
    assert (links(tmp_path / "ada.yaml"), game.host.table.owners) == (("fang.yaml",), {wolf: owner})


def test_a_companion_that_cannot_be_found_is_a_warning_at_its_line(tmp_path):
    (tmp_path / "cat.yaml").write_text("name: Cat\n")
    path = tmp_path / "ada.yaml"
    path.write_text('name: Ada\ncompanions:\n  - cat.yaml\n  - owl.yaml\n  - "a\\0b"\n')
    lost, odd = open_sheet(path).warnings
    assert (lost.line, lost.column, odd.line) == (4, 5, 5)
    assert lost.message.startswith("The companion “owl.yaml” cannot be found.")
