import json
import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from support.parsing import parse_sheet
from support.samples import SAMPLES
from support.sheets import ITEMS, LISTS, SINGLE, sheets
from tablekeep_rules.files.sheets import read_sheet, revised, sheet_text
from tablekeep_rules.names import find, put
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.model import Effect, Gear, Node, PoolEntry
from tablekeep_rules.sheet.spelling import respelt

DARREN = (SAMPLES / "darren.yaml").read_bytes()
HAND_TYPED = (SAMPLES / "hand-typed.yaml").read_bytes()
MESSY = b"""\
# c1
---
NAME: 'Ada'   # c2
notes: >   # c3
  folded
  text

# c4
Attributes:   # c5
    # c6
    power: d8
    Wits:
        line: Mind
        # c7
        rank: "2"
skills: {Swords: 1,   # c8
         Archery: 2}
domains:   # c9
mine: {kept: [1, 2]}
defense: Agility
conditions: [Prone]
pools:
  Grit:
    used: 1
gear:
- &blade {name: Sword, rank: 1}
# c10
- Rope
-   name: Bow
    text: |
      long

# c11
- *blade
abilities:
  - name: Ward
    lock:
      options:
        - Heat
        - Cold
      chosen: Heat
  # c12
  - {name: Dash, cost: {AP: 1},}
# c13"""
SHARED = """\
%YAML 1.1
---   # c1
  usual: &usual {Power: 1, Focus: 2}
  name: "Łuk 🏹"   # c2
  attributes:
    # c4
    <<: *usual
    Agility: &two 2
  skills: {Swords: *two}
  conditions:
  - Prone
  # c5
  - Marked
  effects: []   # c6
  gear:
    name: Rope
    # c7
    count: 2
  notes: |+
    kept

  ? player
  : Ann
...
# c8
""".encode()
_DATA = yaml.safe_load(DARREN)
LAYOUTS = {
    "darren": DARREN,
    "hand-typed": HAND_TYPED,
    "messy": MESSY,
    "shared": SHARED,
    "dumped": yaml.safe_dump(_DATA).encode(),
    "flow": yaml.safe_dump(_DATA, default_flow_style=True).encode(),
    "json": json.dumps(_DATA, indent="\t").encode(),
}
each_layout = pytest.mark.parametrize("content", LAYOUTS.values(), ids=LAYOUTS)


def saved(content, **fields):
    file = read_sheet(content, Path("x.yaml"))
    sheet = replace(file.sheet, **{key: change(file.sheet) for key, change in fields.items()})
    new, spliced = revised(file, sheet, file.ruleset)
    assert read_sheet(new, file.path).sheet == respelt(sheet, file.ruleset)
    assert spliced
    return new


def given_too(name):
    return lambda s: (*s.conditions, Amount(name, 1))


def rank(name, value):
    return lambda s: put(s.attributes, replace(find(s.attributes, name), rank=value))


@pytest.mark.parametrize(
    ("content", "change", "old", "new"),
    [
        (DARREN, {"attributes": rank("Power", 6)}, b"4+1     ", b"4+2     "),
        (DARREN, {"pools": lambda s: (PoolEntry("Grit"),)}, b"{used: 3}", b"{used: 0}"),
        (DARREN, {"kind": lambda s: "npc"}, b"kind: pc", b"kind: npc"),
        (DARREN, {"notes": lambda s: s.notes + "Paid.\n"}, b"silver.\n", b"silver.\n  Paid.\n"),
        (DARREN, {"xp": lambda s: 2}, b"limit: 3\n", b"limit: 3\nxp: 2\n"),
        (
            DARREN,
            {"gear": lambda s: put(s.gear, replace(s.gear[0], count=2))},
            b"bulk: 10}",
            b"bulk: 10, count: 2}",
        ),
        (DARREN, {"domains": lambda s: (Node("Ash", 2), s.domains[1])}, b"  Fire:", b"  Ash:"),
        (HAND_TYPED, {"attributes": rank("Agility", 4)}, b'"3"', b'"4"'),
        (HAND_TYPED, {"name": lambda s: "Yes"}, b"Name: No", b'Name: "Yes"'),
        (
            HAND_TYPED,
            {"skills": lambda s: (Node("Swords", 1),)},
            b"skills:\r\n",
            b"skills:\r\n    Swords: 1\r\n",
        ),
        (HAND_TYPED, {"gear": lambda s: s.gear[1:]}, b"-   name: 1:30\r\n    armor: 1\r\n", b""),
        (MESSY, {"name": lambda s: "Eve's"}, b"'Ada'", b"'Eve''s'"),
        (MESSY, {"attributes": rank("Wits", 3)}, b'"2"', b'"3"'),
        (MESSY, {"domains": lambda s: (Node("Ash", 1),)}, b"# c9\n", b"# c9\n    Ash: 1\n"),
        (MESSY, {"pools": lambda s: (PoolEntry("Grit"),)}, b"used: 1", b"used: 0"),
        (MESSY, {"conditions": given_too("Dazed")}, b"[Prone]", b"[Prone, Dazed]"),
        (SHARED, {"conditions": given_too("Dazed")}, b"Marked\n", b"Marked\n  - Dazed\n"),
        (
            SHARED,
            {"effects": lambda s: (Effect("Calm"),)},
            b" []   # c6\n",
            b"   # c6\n    - {name: Calm}\n",
        ),
    ],
    ids=range(18),
)
def test_one_change_touches_nothing_else(content, change, old, new):
    assert content.count(old) == 1
    assert saved(content, **change) == content.replace(old, new)


@each_layout
def test_no_change_gives_the_same_bytes(content):
    assert saved(content) == content


def test_a_comment_moves_with_its_entry():
    text = saved(DARREN, abilities=lambda s: s.abilities[::-1]).decode()
    assert "abilities:\n  # Chosen at the shrine\n  - name: Elemental Ward\n" in text
    assert sorted(text.split("\n")) == sorted(DARREN.decode().split("\n"))


def test_editing_an_anchor_leaves_its_alias_as_it_was():
    new = saved(MESSY, gear=lambda s: (replace(s.gear[0], rank=3), *s.gear[1:]))
    assert [item["rank"] for item in yaml.safe_load(new)["gear"][::3]] == [3, 1]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-8-sig", "cp1252"])
def test_the_encoding_stays(encoding):
    new = saved("name: Zoë\r\nxp: 1\r\n".encode(encoding), xp=lambda s: 2)
    assert new == "name: Zoë\r\nxp: 2\r\n".encode(encoding)


def test_a_letter_that_the_encoding_lacks_is_escaped():
    new = saved("name: Zoë\n".encode("cp1252"), player=lambda s: "Łucja")
    assert new == 'name: Zoë\nplayer: "\\u0141ucja"\n'.encode("cp1252")


def test_mixed_line_ends_stay():
    new = saved(b"name: A\r\nxp: 1\nsize: 1\r\n", xp=lambda s: 2)
    assert new == b"name: A\r\nxp: 2\nsize: 1\r\n"


def test_a_sheet_written_as_json_stays_json():
    half = (Gear("C", bulk=Fraction(1, 2)), Gear("D", bulk=Fraction(1, 3)))
    new = saved(b'{"name": "A"}', conditions=given_too("B"), gear=lambda s: half)
    gear = [{"name": "C", "bulk": 0.5}, {"name": "D", "bulk": "1/3"}]
    assert json.loads(new) == {"name": "A", "conditions": {"B": 1}, "gear": gear}


def test_a_changed_number_keeps_its_anchor():
    content = b"name: A\nx: &x 1\nsize: *x\nskills: {Swords: &n 2, Archery: *n}\n"
    new = saved(content, skills=lambda s: (Node("Swords", 3), s.skills[1]))
    assert new == content.replace(b"&n 2, Archery: *n", b"&n 3, Archery: 2")


def test_a_section_that_changes_its_form_keeps_its_comments():
    new = saved(b"name: A\nconditions:\n- Prone  # fell\n", conditions=lambda s: (Amount("B", 2),))
    assert new == b"name: A\nconditions:\n  # fell\n  B: 2\n"


def test_a_new_file_keeps_unknown_keys_and_their_types():
    sheet = parse_sheet("name: A\nmine: {n: 3, t: '3', l: [yes, 'a, b']}\n").sheet
    sheet = replace(sheet, gear=(Gear("B", extra=(("worth", "5"),)),))
    data = yaml.safe_load(sheet_text(sheet))
    assert data["mine"] == {"n": 3, "t": "3", "l": [True, "a, b"]}
    assert (data["format"], data["gear"]) == (1, [{"name": "B", "worth": 5}])


@given(sheets)
def test_any_sheet_survives_saving(sheet):
    text = sheet_text(sheet)
    file = parse_sheet(text)
    assert file.sheet == respelt(sheet, file.ruleset)
    other_reader = yaml.safe_load(text)
    assert (other_reader["name"], other_reader.get("notes", "")) == (sheet.name, sheet.notes)


def edit(sheet, draw):
    key = draw(st.sampled_from([*SINGLE, *ITEMS, "gear", "abilities", "attributes"]))
    if key in SINGLE:
        return replace(sheet, **{key: draw(SINGLE[key])})
    items = list(getattr(sheet, key))
    way = draw(st.sampled_from(["add", "remove", "move", "change"])) if items else "add"
    place = draw(st.integers(0, max(len(items) - 1, 0)))
    old = None if way == "add" else items.pop(place)
    if way == "move":
        items.insert(draw(st.integers(0, len(items))), old)
    elif way != "remove":
        new = draw(ITEMS[key])
        if key in LISTS or not find(items, new.name):
            items.insert(place, new)
    return replace(sheet, **{key: tuple(items)})


@each_layout
@settings(max_examples=25)
@given(st.data())
def test_any_run_of_edits_gives_the_data_and_keeps_the_other_comments(content, data):
    # A comment on an entry's own lines goes when the entry does.
    comments = set(re.findall(rb"# .*", content)) - {b"# c3", b"# c7", b"# the giant's belt"}
    for _ in range(4):
        file = read_sheet(content, Path("x.yaml"))
        sheet = edit(file.sheet, data.draw)
        content, spliced = revised(file, sheet, file.ruleset)
        assert spliced
        assert read_sheet(content, file.path).sheet == respelt(sheet, file.ruleset)
        assert {comment for comment in comments if comment.strip() not in content} == set()
