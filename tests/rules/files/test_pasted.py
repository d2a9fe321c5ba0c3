"""Files as people type and paste them read like clean ones, or name the cause and the mend."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.parsing import parse_sheet
from support.samples import SAMPLES
from tablekeep_rules.files.campaign.encounters import read_encounter
from tablekeep_rules.files.problems import FileError
from tablekeep_rules.files.sheets import open_sheet, revised, sheet_text
from tablekeep_rules.host.checking import problems_in
from tablekeep_rules.sheet.model import Ability, Gear, Node, Sheet

FAULTS = SAMPLES / "faults"
BARD = 'skills: {"Play (harp, drum)": 3, "Lore, old": 1}\n'


def problems(text):
    try:
        return parse_sheet(text).warnings
    except FileError as error:
        return error.problems


def test_a_word_processors_list_is_a_list():
    file = open_sheet(FAULTS / "bullets.yaml")
    assert (file.sheet.gear, file.warnings) == ((Gear("Rope"), Gear("Torch")), ())


@pytest.mark.parametrize(
    "bullet", ["• ", "•", "•\t", "— ", "− ", "▪ ", "\uf0b7\t", "o\t", "-", "-\xa0", "+ ", "1. "]
)
def test_any_bullet_makes_a_list_but_leaves_text_alone(bullet):
    lines = f"\n  {bullet}Blind\n  {bullet}Deaf\n"
    file = parse_sheet(f"name: A\ngear:{lines}conditions:{lines}notes: |{lines}")
    assert file.sheet.gear == (Gear("Blind"), Gear("Deaf"))
    assert [(c.name, c.amount) for c in file.sheet.conditions] == [("Blind", 1), ("Deaf", 1)]
    assert (file.sheet.notes, file.warnings) == (f"{bullet}Blind\n{bullet}Deaf\n", ())


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("size: –2", "size: -2"),
        ("xp: ３\nkind: ｎｐｃ", "xp: 3\nkind: npc"),
        ("attributes: {Power: ４＋１}", "attributes: {Power: 5}"),
        ("gear: [Rope (50 ft, hemp), Torch]", 'gear: ["Rope (50 ft, hemp)", Torch]'),
        ("gear: Rope (50 ft, hemp)", 'gear: ["Rope (50 ft, hemp)"]'),
        (
            BARD + "defense: [Focus, Play (harp, drum)]",
            BARD + 'defense: [Focus, "Play (harp, drum)"]',
        ),
        ("notes:\n  • a\xa0b\n  • “c”", 'notes: "• a\xa0b • “c”"'),
        ("skills: {Perception: 1, Diving: 1, Driving: 1}",) * 2,
    ],
)
def test_it_reads_like_the_clean_one(typed, clean):
    file = parse_sheet(f"name: A\n{typed}\n")
    assert (file.sheet, file.warnings) == (parse_sheet(f"name: A\n{clean}\n").sheet, ())


@pytest.mark.parametrize(
    ("typed", "line", "words"),
    [
        ("gear:\n  * Rope", 3, "plain hyphen"),
        ("gear:\n• Rope\nxp: 1", 3, "plain hyphen"),
        ("gear:\n  - Rope\n  – Torch\nxp: 1", 4, "plain hyphen"),
        ("gear:\n  • name: Rope\n    bulk: 2\nnotes: |\n  • text", 3, "plain hyphen"),
        ("attributes:\n  • Power: 3", 3, "a key with no bullet"),
        ("gear:\n  -\tRope", 3, "A tab"),
        ("\t\nxp: 1", 2, "A tab"),
        ("notes: |\n  \ta", 3, "a tab"),
        ("gear:\n\xa0\xa0- Rope\nnotes: |\n  \xa0text", 3, "special spaces"),
        ("gear:\n  -\xa0name: Rope", 3, "special space"),
        ("gear: [Rope]\xa0", 2, "special space"),
        ("attributes:\n  Power:\u20023", 3, "special space"),
        ("attributes:\n  Power：3", 3, "full-width colon"),
        ("attributes:\n  Power: “3”", 3, "Curly"),
        ("player: “Ann: GM”", 2, "curly"),
        ('player: "Ann”\nnotes: "x"', 2, "curly"),
        ("notes:\n  - a\n  - b", 3, "put “|”"),
        ("notes:\n  Born\n  Owes: 3", 4, "put “|”"),
        ("notes: |\n  • a\nxp 3", 4, "lacks a colon"),
        ("notes: a\vb", 2, "line or page break"),
        ("gear:\n  - **Rope**", 3, "starts with “*” needs quotes"),
        ("**Gear**\nxp: 1", 2, "Remove it, or put quotes"),
        ("xp: !a!b 1", 2, "starts with “!”"),
        ("// mine\nxp: 1", 2, "starts with “#”"),
        ("skills: {Play (harp, drum): 3}", 2, "Put quotes around the whole"),
        ("attributes: {Archery: 2}", 2, "Move it to “skills”"),
    ],
)
def test_a_refusal_names_the_cause(typed, line, words):
    (problem,) = problems(f"name: A\n{typed}\n")
    assert (problem.line, problem.warning) == (line, False)
    assert words in problem.message


@pytest.mark.parametrize(
    ("typed", "line", "words"),
    [
        ("attributes:\n\u3000Power: 3", 3, "special spaces"),
        ("attributes:\n\xa0\xa0Powr: many", 3, "special spaces"),
        ("gear: \xa0[Rope, Torch]", 2, "special space"),
        ("gear:\n  - name:\xa0Rope", 3, "special space"),
        ("gear:\n  - name:Rope", 3, "space after its colon"),
        ("\u200bxp: 3", 2, "invisible"),
        ("player: “Ann”", 2, "Curly"),
        ("skills:\n  – Swords: 3", 3, "a key with no bullet"),
        ("conditions:\n  • Blind\n  • Blind", 3, "plain hyphen"),
        ("gear:\n- name: B\n  lock:\n    options:\n      • C\n    chosen: '• C'", 6, "hyphen"),
        ("gear:\n  Rope\n  Torch", 3, "start each with “- ”"),
        ("gear:\n  - Rope\n    - Torch", 3, "line them up"),
        ("gear: Rope; Torch", 2, "[Rope, Torch]"),
        ("conditions: none", 2, "leave this empty"),
        ("gear: [{name: B, bulk: 0,5}]", 2, "like 0.5"),
        ("gear: [B]\nweapons: [C]", 3, "gear, which is here too"),
        ("defense: [Agility Archery]", 2, "need a comma between them, as in [Agility, Archery]"),
        ("defense: Agility + Archry", 2, "[Agility, Archery]"),
        ("defense: Power First Aid Focus", 2, "[Power, First Aid, Focus]"),
        (BARD + "defense: Control, Play (harp, drum)", 3, "[Control, Play (harp, drum)]"),
        (BARD + "defense: [Focus, Lore, old]", 3, "cuts “Lore, old” apart"),
        ("portrait: data:image/png;base64,iVBORw0KGgo=", 2, "No portrait is shown"),
    ],
)
def test_what_yaml_accepts_still_opens_with_one_warning(typed, line, words):
    (problem,) = parse_sheet(f"name: A\n{typed}\n").warnings
    assert (problem.line, words in problem.message) == (line, True), problem


@pytest.mark.parametrize(
    ("text", "words"),
    [("name:\xa0A", "special space"), ("“name”: A", "Curly"), ("{\\rtf1 A}", "plain text")],
)
def test_a_pasted_file_is_not_called_no_sheet(text, words):
    (problem,) = problems(text)
    assert words in problem.message


@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("nbsp-indent", 3, "indented with special spaces"),
        ("portrait-path", 2, "not its path"),
        ("foreign", 1, "Only “name” was understood"),
    ],
)
def test_a_misread_sample_says_so(name, line, words):
    (problem,) = problems_in(FAULTS / f"{name}.yaml")
    assert (problem.line, problem.warning, words in problem.message) == (line, True, True)


def test_another_games_sheet_says_so_first_and_gets_no_wild_guess():
    file = open_sheet(FAULTS / "hints.yaml")
    first, stray = file.warnings
    assert first.message.startswith("Only “name” was understood")
    assert (stray.line, "under “attributes”" in stray.message) == (5, True)
    assert [key for key, _ in file.sheet.extra] == ["type", "traits", "actions", "constitution"]


def test_a_sheet_of_this_game_may_have_many_keys_of_its_own():
    assert problems("name: A\nattributes: {Power: 2}\nage: 30\neyes: grey\nhair: red\n") == ()


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        ("campaign.yaml", "name: A\n\xa0\xa0\u200bruleset: nemron\n", 2, "special spaces"),
        ("encounters/e.yaml", "name: A\ncr: 3\nac: 15\n", 1, "Only “name”"),
        ("encounters/e.yaml", "name: A\nmonsters: [rat.yaml]\n", 2, "Did you mean creatures?"),
        ("encounters/e.yaml", "name: A\ncreatures:\n- sheet: rat.yaml\ncount: 2\n", 4, "its entry"),
        ("library/gear/g.yaml", "gear:\n  name: B\nbulk: 2\n", 3, "under “gear”"),
        ("library/gear/g.yaml", "gear: {name: B, wieght: 1, blk: 2}\n", 1, "Did you mean bulk?"),
        ("library/gear/g.yaml", "ability: A\ngear: B\n", 2, "a file of its own"),
        ("house.yaml", "extends: combined\nboons: flat\n", 2, "under “options”"),
        ("house.yaml", "extends: combined\nGrit: 9\n", 2, "under “pools”"),
        ("house.yaml", "extends: combined\npools:\n  Grit: 9\n  refills: turn\n", 4, "its entry"),
        ("house.yaml", "extends: combined\nroles: {attack: Power Focus}\n", 2, "[Power, Focus]"),
        ("house.yaml", "extends: “combined”\n", 1, "Curly"),
    ],
)
def test_other_files_get_the_same_help(tmp_path, name, text, line, words):
    for file, content in (("campaign.yaml", "name: C\n"), ("rat.yaml", "name: R\n"), (name, text)):
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).write_text(content, "utf-8")
    (problem,) = problems_in(tmp_path / name)
    assert (problem.line, words in problem.message) == (line, True), problem


def test_an_encounter_takes_bullets(tmp_path):
    path = tmp_path / "e.yaml"
    path.write_text("name: A\ncreatures:\n  • rat.yaml\n  • bat.yaml\n", "utf-8")
    assert [group.sheet for group in read_encounter(path).creatures] == ["rat.yaml", "bat.yaml"]


BULLETED = "name: A  # a\ngear:  # b\n  # c\n  • Rope\n  • Torch  # d\nxp: 1\n"
BRACKETED = "name: A\nxp: 1\ngear: [Rope (long, hemp),  # a\n       Torch]\n"


@pytest.mark.parametrize("text", [BULLETED, BRACKETED])
def test_saving_keeps_the_layout_and_the_comments(text):
    file = parse_sheet(text)
    elsewhere = revised(file, replace(file.sheet, xp=2), file.ruleset)
    assert elsewhere == (text.replace("xp: 1", "xp: 2").encode(), True)
    sheet = replace(file.sheet, gear=(*file.sheet.gear, Gear("Map")))
    content, spliced = revised(file, sheet, file.ruleset)
    assert (parse_sheet(content.decode()).sheet, spliced) == (sheet, True)
    assert content.count(b"#") == text.count("#")


PIECES = ["• ", "– ", "1. ", "“", "”", "(", ")", ",", "a", "\u200b", "\xa0# "]


@given(st.lists(st.lists(st.sampled_from(PIECES), min_size=1).map("".join), min_size=1, max_size=3))
def test_names_that_look_pasted_are_saved_so_as_to_read_back_with_no_warning(typed):
    names = tuple(f"{name}z".strip() for name in typed)
    ability = Ability(names[0], body_parts=names)
    sheet = Sheet(names[0], domains=(Node(names[0], 1),), abilities=(ability,))
    file = parse_sheet(sheet_text(sheet), Path())
    assert (file.sheet, file.warnings) == (sheet, ())
