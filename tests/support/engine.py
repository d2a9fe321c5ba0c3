"""Plays table commands, and checks the expectations written in their comments.

    damage Darren 5     #= Darren.Grit: 9; due: [Darren concentration]
    #! spend Darren 99 Energy => needs 99 Energy

After `#=` come paths into `play --json`, each with its value in YAML. A path may start with a
creature's name, and a pool's name stands for what is left in it. After `#!` comes a command that
must be refused with those words. Every die must be typed, and every typed die used.
"""

import re
import shutil

import pytest
import yaml

from support.parsing import parse_sheet
from support.samples import SAMPLES
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.host.play import Game
from tablekeep_rules.host.reports import table_data
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.apply import preview
from tablekeep_rules.table.commands import parse
from tablekeep_rules.table.core.step import Action

SCENARIOS = SAMPLES.parent / "scenarios"


def sample(name):
    file = open_sheet(SAMPLES / f"{name}.yaml")
    return Character(file.sheet, file.ruleset)


def character(text):
    file = parse_sheet(f"name: Ada\n{text}")
    return Character(file.sheet, file.ruleset)


def look_up(data, path):
    first, *rest = path.split(".")
    if first == "due":
        return [f"{item['who']} {item['kind']}" for item in data["due"]]
    if first not in data["creatures"]:
        found, rest = data, [first, *rest]
    else:
        found = data["creatures"][first]
        if rest[0] in found["pools"]:
            return found["pools"][rest[0]][rest[1] if rest[1:] else "left"]
        if rest == ["effects"]:
            return [
                f"{e['name']}{' ' + str(e['rounds']) if e['rounds'] is not None else ''}"
                + ("" if e["active"] else " suppressed")
                for e in found["effects"]
            ]
    for key in rest:
        found = found[key]
    return found


class Story:
    def __init__(self, folder):
        self.game = Game(folder, seed=1)
        self.host = self.game.host

    @classmethod
    def among_samples(cls, folder, house="", **sheets):
        """`sheets` adds files by name; with `house`, sheets of `combined` play by those rules."""
        shutil.copytree(SAMPLES, folder, dirs_exist_ok=True)
        for name, text in sheets.items():
            (folder / f"{name.lower()}.yaml").write_text(f"name: {name}\n{text}", encoding="utf-8")
        if house:
            for path in folder.glob("*.yaml"):
                text = path.read_text(encoding="utf-8").replace("ruleset: combined\n", "")
                if "ruleset:" not in text.lower():
                    path.write_text(f"ruleset: house.yaml\n{text}", encoding="utf-8")
            rules = f"name: House\nextends: combined\n{house}\n"
            (folder / "house.yaml").write_text(rules, encoding="utf-8")
        return cls(folder)

    @property
    def table(self):
        return self.host.table

    @property
    def data(self):
        return table_data(self.table, self.host.last)

    @property
    def log(self):
        return [line.event for line in self.host.log.lines]

    def id(self, name):
        return next(who for who, one in self.table.creatures.items() if one.name == name)

    def do(self, action):
        self.host.perform(action)
        return self

    def tell(self, script):
        for number, line in enumerate(script.splitlines(), 1):
            where = f"line {number}: {line.strip()}"
            if refused := re.match(r"\s*#! (.*) => (.*)", line):
                self.refuses(*refused.groups())
                continue
            self._run(line, where)
            if "#= " in line:
                self.expect(line.partition("#= ")[2], where)
        assert not self.table.typed_dice, "typed dice are left over"
        return self

    def _run(self, line, where):
        try:
            order = parse(line, self.game.scope)
            if isinstance(order, Action):
                assert preview(self.table, order), f"{where} needs more dice"
            elif line.strip().startswith("dice "):
                assert order.faces == () or not self.table.typed_dice, f"{where}: dice are left"
            self.game.run(line)
        except TablekeepError as error:
            pytest.fail(f"{where} is refused: {error}")

    def expect(self, expectations, where=""):
        data = self.data
        for expectation in expectations.split(";"):
            path, _, value = expectation.strip().partition(": ")
            found, wanted = look_up(data, path), yaml.safe_load(value)
            assert found == wanted, f"{path} is {found}, not {wanted}, at {where}"
        return self

    def refuses(self, line, why):
        before, lines = self.table, self.host.log.end
        with pytest.raises(TablekeepError, match=re.escape(why.strip())):
            self.game.run(line)
        assert self.table is before
        assert self.host.log.end == lines
