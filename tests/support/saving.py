"""A table with a folder, driven by table commands."""

import os

from tablekeep_rules.host.play import Game
from tablekeep_rules.host.saving.keeper import Keeper


def kept_game(folder):
    game = Game(folder, seed=1)
    game.keeper.release()
    game.keeper = Keeper(game.host, folder)
    game.keeper.resume()
    return game


def swap(path, old, new):
    """Changes a file as an editor or a sync client does: by putting another in its place."""
    text = path.read_text(encoding="utf-8")
    assert old in text
    draft = path.with_suffix(".new")
    draft.write_text(text.replace(old, new), encoding="utf-8")
    os.replace(draft, path)
