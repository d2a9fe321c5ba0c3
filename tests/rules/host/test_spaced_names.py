import pytest

from support.samples import copy_sample
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.play import Game
from tablekeep_rules.host.spaced_names import as_meant


@pytest.fixture
def game(tmp_path):
    for name in ("darren", "goblin"):
        copy_sample(name, tmp_path)
    game = Game(tmp_path, seed=1)
    game.play(["add darren.yaml at 5", "add goblin.yaml at 4", "add goblin.yaml x2 at 3"])
    return game


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("damage goblin 2 4", 'damage "Goblin 2" 4'),
        ("damage Goblin 2", "damage Goblin 2"),
        ("damage Goblin 2 Slashing", "damage Goblin 2 Slashing"),
        ('damage "Goblin" 2 4', 'damage "Goblin" 2 4'),
        ("grapple Goblin 1 Goblin 2 # Goblin 1", 'grapple "Goblin 1" "Goblin 2" # Goblin 1'),
        ("use Darren Frost Ray on Goblin 1", 'use Darren "Frost Ray" on "Goblin 1"'),
        ('damage "Goblin 1', 'damage "Goblin 1'),
    ],
)
def test_a_whole_name_wins_if_the_line_then_makes_sense(game, typed, meant):
    assert as_meant(typed, game.scope) == meant


def test_a_script_must_still_quote(game):
    with pytest.raises(TablekeepError):
        game.run("hide Goblin 2")
