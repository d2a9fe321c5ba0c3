import json
import pkgutil
from importlib import import_module

import pytest

from support.seating import seat
from tablekeep_rules import table
from tablekeep_rules.files.table_file import Seat, TableFile
from tablekeep_rules.host.host import Host
from tablekeep_rules.table.conditions.exerting import Exert
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.mechanics import DUE_KINDS, MECHANICS
from tablekeep_rules.table.turns.sequence import Start


def test_every_record_is_listed_once():
    modules = pkgutil.walk_packages(table.__path__, f"{table.__name__}.")
    records = (getattr(import_module(module.name), "RULES", None) for module in modules)
    assert sorted(map(id, filter(None, records))) == sorted(map(id, MECHANICS))


def test_no_two_kinds_of_due_item_share_a_name():
    assert len(DUE_KINDS) == sum(len(rules.due_kinds) for rules in MECHANICS)


def test_a_saved_fight_with_an_unknown_kind_of_due_item_is_damaged(tmp_path):
    host, file = Host(1), TableFile(tmp_path)
    host.perform(Exert(seat(host, "darren", 8)))
    host.perform(Start())
    file.write(host.table, map(Seat, host.table.creatures.values()))
    assert [due.kind for due in file.read()[0].due] == ["overexertion"]
    data = json.loads(file.path.read_text())
    data["table"]["due"][0]["kind"] = "haunting"
    file.path.write_text(json.dumps(data))
    with pytest.raises(ValueError, match="unknown kind"):
        file.read()


def test_an_action_cannot_derive_from_another():
    class Shout(Action):
        who: int

    for parent in (Shout, Exert):
        with pytest.raises(TypeError, match="derive from Action itself"):
            type("Louder", (parent,), {})
