import codecs
import json
from fractions import Fraction
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from support.parsing import parse_sheet
from support.samples import SAMPLES
from tablekeep_rules import limits
from tablekeep_rules.files import migrations
from tablekeep_rules.files.problems import FileError
from tablekeep_rules.files.sheets import open_sheet, read_sheet
from tablekeep_rules.host.checking import problems_in
from tablekeep_rules.sheet.model import Effect, Gear, Node, PoolEntry

DARREN = (SAMPLES / "darren.yaml").read_bytes()


def problems(text):
    try:
        return list(read_sheet(text.encode(), Path("x.yaml")).warnings)
    except FileError as error:
        return list(error.problems)


def test_the_hand_typed_sample_reads_as_its_author_meant():
    file = open_sheet(SAMPLES / "hand-typed.yaml")
    sheet = file.sheet
    assert (sheet.name, sheet.player, sheet.notes) == ("No", "007", "on")
    assert sheet.attributes == (Node("Power", 6), Node("Agility", 3), Node("Constitution", 2))
    assert sheet.pools == (PoolEntry("Energy", 6, 6),)
    assert sheet.gear == (Gear("1:30", armour=1), Gear("Łuk Dvořáka", range="200 ft"))
    assert sheet.extra == (("favourite_snack", "pretzels"),)
    assert (file.ruleset.name, file.warnings) == ("combined", ())


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(encoding, line_end):
    text = "name: Zoë\nnotes: |\n  café\n  ½\n".replace("\n", line_end)
    file = read_sheet(text.encode(encoding), Path("x.yml"))
    assert (file.sheet.name, file.sheet.notes) == ("Zoë", "café\n½\n")
    assert ["Windows-1252" in w.message for w in file.warnings] == [True] * (encoding == "cp1252")


def test_loose_spellings():
    sheet = parse_sheet(
        """---
        NAME: Ada
        Training Limit: 2
        Defence: Agility
        attributes: {" power ": d8, Agility: D12 + 2, Wits: {rank: 5, line: mind}}
        skills: {first aid: 1}
        domains: ~
        conditions: [prone]
        pools: {ap: {used: 1}}
        gear: [Rope, {name: Bow, Armor: 1, bulk: 0.1, wielded: Yes, roll: Agility}]
        abilities:
          name: Ward
          lock:
            options: {Heat: {modifies: Grit, add: +1}, Cold: }
            chosen: heat
        """
    ).sheet
    assert (sheet.training_limit, sheet.defense, sheet.domains) == (2, ("Agility",), ())
    assert sheet.attributes == (Node("Power", 2), Node("Agility", 6), Node("Wits", 5, "Mind"))
    assert sheet.skills == (Node("First Aid", 1),)
    assert [(c.name, c.amount) for c in sheet.conditions] == [("prone", 1)]
    assert sheet.pools == (PoolEntry("Minor Actions", used=1),)
    bow = Gear("Bow", roll=("Agility",), armour=1, bulk=Fraction(1, 10), wielded=True)
    assert sheet.gear == (Gear("Rope"), bow)
    lock = sheet.abilities[0].lock
    assert lock.chosen == ("Heat",)
    assert [o.passive for o in lock.options] == [(Effect(modifies="Grit", add=1),), ()]


def test_anchors_and_merge_keys():
    text = "name: A\ngear:\n  - &blade {name: Sword, rank: 1}\n  - {<<: *blade, name: Spare}\n"
    assert parse_sheet(text).sheet.gear == (Gear("Sword", rank=1), Gear("Spare", rank=1))


LOCK = "name: A\nabilities:\n  - name: Ward\n    lock:\n      options: [Heat, Cold]\n"


@pytest.mark.parametrize(
    ("text", "line", "column", "words"),
    [
        ("name: A\nattributes:\n  Powr: 2\n", 3, 3, "Did you mean Power?"),
        ("name: A\nsize: 1\nsize: 2\n", 3, 1, "repeated from line 2"),
        ("name: A\nskills:\n  Swords: 1\n  swords: 2\n", 4, 3, "repeated from line 3"),
        ("name: A\ngear:\n- {name: B, armor: 1, armour: 2}\n", 3, 23, "repeated"),
        ("name: A\nmine: {a: 1, a: 2}\nxp: 1\n", 2, 14, "repeated"),
        ("name: A\nskills:\n\tSwords: 1\n", 3, 1, "tab"),
        ("name: A\nnotes: owes: three\n", 2, 12, '"owes: three"'),
        (LOCK + "      chosen: [Haet]\n", 6, 16, "Did you mean Heat?"),
        ("name: A\nformat: 2\nsize: {new: shape}\n", 2, 9, "newer Tablekeep"),
        ("name: A\nformat: one\n", 2, 9, "Write 1"),
        ("- eggs\n- milk\n", 1, 1, "not a sheet"),
        ("", 1, 1, "empty"),
        ("player: Ann\n", 1, 1, "“name” is missing"),
        ("name: A\nkind: nps\n", 2, 7, "Did you mean npc?"),
        ("name: A\nruleset: nemrom\n", 2, 10, "Did you mean nemron?"),
        ("name: A\nattributes: {Power: 3+1}\n", 2, 21, "only rank 4"),
        ("name: A\nattributes: {Power: -1}\n", 2, 21, "not a rank"),
        ("name: A\nattributes:\n  Power:\n", 3, 3, "missing"),
        ("name: A\nxp: 1.5\n", 2, 5, "whole number"),
        ("name: A\npools:\n  Girt: {used: 1}\n", 3, 3, "Did you mean Grit?"),
        ("name: A\npools:\n  Grit: 3\n", 3, 9, "total: …"),
        ("name: A\npools:\n  Grit: {used: -1}\n", 3, 16, "from 0"),
        ("name: A\ngear:\n  - {name: B, range: far}\n", 3, 22, "not a distance"),
        ("name: A\ngear:\n  - {name: B, wielded: maybe}\n", 3, 24, "true or false"),
        ("name: A\neffects:\n  - {name: B, modifies: Grit}\n", 3, 5, "one of add"),
        ("name: A\neffects:\n  - {name: B, modifies: Grit, divide: 0}\n", 3, 39, "divide by 0"),
        ("name: A\nabilities:\n  - {name: B, upkeep: Fokus}\n", 3, 23, "Did you mean Focus?"),
        ('name: "A\n', 1, 7, "never closed"),
        ("name: A\nskills: {Swords: 1\nxp: 1\n", 2, 9, "bracket"),
        ("name: A\n---\nname: B\n", 2, 1, "second document"),
        ("name: !!python/object/apply:os.getcwd []\n", 1, 7, "tag"),
        ("name: A\nnotes: *sigh\n", 2, 8, "quotes"),
        ("name: A\x00\n", 1, 8, "control character"),
        ("name: A\nextends: combined\n", 1, 1, "ruleset, not a sheet"),
        ("services: {web: 1}\n", 1, 1, "not a sheet"),
        ("name: A\nskills:\n\tSwords: 1\n  Archery: 2\n", 3, 1, "tab"),
        ("name: A\nnotes: a: b: c\n", 2, 9, '"a: b: c"'),
        ("name: A\nxp:\xa01\nsize: 1\n", 2, 4, "special space"),
        ("name: A\nnotes: a\u2028b\nxp: 1\n", 2, 9, "invisible"),
        ("```yaml\nname: A\n", 1, 1, "chat"),
        ("name: A\n=======\nxp: 1\n", 2, 1, "merge conflict"),
        ("\ufeff\ufeffname: A\nxp: x\n", 2, 5, "whole number"),
        ("name: A\ngear:\n  Rope: {bulk: 2}\n", 3, 3, "- name: Rope"),
        ("name: A\nconditions:\n- Prone: 2\n", 3, 1, "no “-”"),
        ("name: A\nskills:\n  Swords:2\n", 3, 3, "space after"),
        ("name: A\nskills:\n  Trick #2: 3\n", 3, 3, "quotes"),
    ],
)
def test_an_error_has_its_place_and_cause(text, line, column, words):
    (problem,) = problems(text)
    assert (problem.line, problem.column, problem.warning) == (line, column, False)
    assert words in problem.message
    assert str(problem).startswith(f"x.yaml:{line}:{column}: error: ")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("name: Goblin #2\n", 1, '"Goblin #2"'),
        ("name: A\natributes: {Power: 2}\n", 2, "Did you mean attributes?"),
        (LOCK, 4, "no choice"),
        ("name: A\npools:\n  Movement: {used: 6}\n", 3, "total of 5"),
        ("name: A\nskills: {Swrods: 2}\n", 2, "Did you mean Swords?"),
        ("name: A\nruleset: rising-legends\ntiers: {Endur: 2}\n", 3, "Did you mean Endure?"),
        ("name: A\nruleset: rising-legends\nattributes: {Power: 2}\n", 3, "no use"),
        ("name: A\ngear:\n  - {name: Rope, 50 feet}\n", 3, "comma"),
        ("name: A\neffects: [{name: B, modifies: Movment, add: 1}]\n", 2, "Movement?"),
        ("name: A\nabilities: [{name: B, cost: {Enrgy: 1}}]\n", 2, "Energy?"),
        ("name: A\ngear: [{name: B, roll: [Powr]}]\n", 2, "Power?"),
        ("name: A\nplayer: #1 fan\n", 2, "comment"),
        ("name: Goblin  #2\n", 1, '"Goblin #2"'),
        ("name: A\nnotes: &c and so on\n", 2, "“&c” is left out"),
        ("name: A\nattributes:\nPower: 2\n", 3, "Indent it under “attributes”"),
        ("name: A\ngear:\n- name: B\nbulk: 2\n", 4, "Indent it under its entry"),
        ("name: A\nconditions: Prone, Dazed\n", 2, "[Prone, Dazed]"),
        ("name: A\npools: {Grit: {left: 3}}\n", 2, "what is gone"),
        ("name: A\npools: {Grit: {used:3}}\n", 2, "space after its colon"),
        ("name: A\ngear: [{name: B, weight: 3}]\n", 2, "Did you mean bulk?"),
        ("name: A\nskills: {Power: 3}\n", 2, "one of the attributes"),
    ],
)
def test_a_warning_has_its_place_and_cause(text, line, words):
    (problem,) = problems(text)
    assert (problem.line, problem.warning) == (line, True)
    assert words in problem.message


def test_an_ordinary_comment_is_no_warning():
    assert problems("name: Ada # the elder\nplayer: Ann   #new\nruleset: nemron #old\n") == []


@pytest.mark.parametrize(
    "dump",
    [
        yaml.safe_dump,
        lambda data: yaml.safe_dump(data, default_flow_style=True),
        lambda data: yaml.safe_dump(data, canonical=True),
        json.dumps,
        lambda data: json.dumps(data, indent="\t"),
    ],
    ids=["block", "flow", "canonical", "json", "json with tabs"],
)
def test_what_other_tools_write(dump):
    text = DARREN.decode().replace("name: Darren", "name: Darren 🏹")
    file = parse_sheet(dump(yaml.safe_load(text)))
    assert file.warnings == ()
    assert file.sheet.name == "Darren 🏹"
    assert set(file.sheet.attributes) == set(parse_sheet(text).sheet.attributes)
    assert file.sheet.gear == parse_sheet(text).sheet.gear


def test_a_tab_among_spaces_hides_no_other_problem():
    text = DARREN.decode().replace("  Power:", "\tPower:").replace("Focus: 2", "Fokus: 2")
    assert [(p.line, p.column) for p in problems(text)] == [(9, 1), (16, 3)]


def test_a_file_of_nonsense_is_not_read_to_its_end():
    assert len(problems("name: A\n" + "xp: 1\n" * 1500)) == 200


def test_all_problems_come_at_once():
    text = "name: A\nnotes: a: b\nskills:\n\tSwords: x\nattributes: {Powr: 1}\nxp: 1\nxp: 2\n"
    assert [problem.line for problem in problems(text)] == [2, 4, 4, 5, 7]


BOMB = "name: A\na0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
DEEP_ALIASES = "name: A\na0: &a0 [x]\n" + "".join(
    f"a{n}: &a{n} [[[[*a{n - 1}]]]]\n" for n in range(1, 40)
)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (BOMB, "Too many values"),
        (DEEP_ALIASES, "too deeply"),
        ("name: A\nx: " + "[" * 100_000, "too deeply"),
        ("name: A\nx: &x [*x]\n", "no anchor"),
        ("name: A\nx: &x [" + "1," * 2000 + "]\ny: [" + "*x," * 50 + "]", "Too many values"),
        ("name: A\nabilities: [&a {name: a, actions: [" + "b," * 1000 + "]}, *a]", "2,000 abil"),
        ("name: A\nnotes: " + "x" * limits.FILE_BYTES, "too large"),
        ("name: A\nattributes: {Power: 101}", "from 0 to 100"),
        ("name: A\ntiers: {Zeal: 101}", "from 0 to 100"),
        ("name: A\nxp: " + "9" * 5000, "whole number"),
        ("name: A\ngear: [" + "a," * 2001 + "]", "2,000 entries"),
    ],
    ids=range(11),
)
def test_limits(tmp_path, text, words):
    (tmp_path / "x.yaml").write_text(text)
    (problem,) = problems_in(tmp_path / "x.yaml")
    assert words in problem.message


def test_what_is_no_file(tmp_path):
    assert "no such file" in problems_in(tmp_path / "gone.yaml")[0].message
    with pytest.raises(FileError, match="folder"):
        open_sheet(tmp_path)


SIGNS = [b":", b"- ", b"\n", b"\t", b"[", b"}", b"'", b'"', b"&a ", b"*a", b"<<: ", b"? ", b"|"]
SIGNS += [b"#", b"\xff", codecs.BOM_UTF8, b"!", b"%", b"\\", b"~", b"\xe2\x80\xa8", b"  ", b"{}"]
cuts = st.tuples(st.integers(0, len(DARREN)), st.integers(0, 12), st.sampled_from(SIGNS))


@given(st.lists(cuts, max_size=4), st.binary(max_size=40))
def test_any_bytes_give_a_sheet_or_a_clear_error(cuts, noise):
    damaged = DARREN
    for start, length, new in cuts:
        damaged = damaged[:start] + new + damaged[start + length :]
    for content in (damaged, noise):
        try:
            assert read_sheet(content, Path("x.yaml")).sheet.name
        except FileError as error:
            assert all(p.line >= 1 and p.column >= 1 and p.message for p in error.problems)


def test_an_older_format_goes_through_its_migration(monkeypatch):
    def rename(what, data):
        return {"name": data["title"]}

    monkeypatch.setattr(migrations, "FORMAT", 2)
    monkeypatch.setitem(migrations.MIGRATIONS, 1, rename)
    assert parse_sheet("format: 1\ntitle: Ada\n").sheet.name == "Ada"
