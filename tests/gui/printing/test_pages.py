import base64
import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from support.parsing import parse_ruleset
from support.samples import SAMPLES
from tablekeep_gui.features.printing.lettering import has_glyph
from tablekeep_gui.features.printing.paper import PAPERS, local_paper
from tablekeep_gui.features.printing.sheet import sheet_pages
from tablekeep_gui.ui import theme
from tablekeep_resources import ROOT
from tablekeep_rules.files.rulesets import BUNDLED, bundled_ruleset
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Ability, Effect, Gear, LedgerEntry, Node, PoolEntry


def read(path):
    file = open_sheet(path)
    return Character(file.sheet, file.ruleset)


def sample(sample_name, /, **changes):
    character = read(SAMPLES / f"{sample_name}.yaml")
    return Character(replace(character.sheet, **changes), character.ruleset)


def words(stem, many):
    return [f"{stem}{number}q" for number in range(many)]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_darren_plays_from_page_one_and_has_his_gear_overleaf(printed, paper, size):
    pdf = printed(sample("darren"), paper=paper)
    assert [page.get_size() for page in pdf.pages] == [size] * 2
    assert not pdf.missing(
        *("Darren", "Grit 15", "Energy 8", "Resolve 10", "Luck 3", "Movement 5"),
        *("Overexertion 4", "Major Action 1", "Minor Actions", "27 Bulk Limit"),
        *("12 +1 Power 8 4+1", "8 Agility 5 2", "10 Swords 6 3", "6 Frost 4 1", "2 × 12 Zeal 8 2"),
        "Longsword in hand 12 10 6 +1 Power › Swords › weapon Defense margin + 1 Slashing",
        "Flame Strike 10 8 Control › Fire Agility margin + 2 Heat",
        *("2 Energy, 1 Major Action", "needs one hand", "60 m", "Gold", "Silver", "Copper"),
        *("upkeep on Focus", "Elemental Ward Heat", "leaves no mark on clothes or gear."),
        page=0,
    )
    overleaf = ("Chainmail armour 2 1 10", "bulk 16 of 27", "Owes the ferryman three silver.")
    assert not pdf.missing(*overleaf, page=1)
    assert not pdf.has("Electric")
    pdf.assert_tidy()


def test_a_short_sheet_keeps_to_one_page(printed):
    assert len(printed(sample("goblin")).pages) == 1


def test_the_die_is_the_boldest_mark_of_a_node(qapp, printed):
    pdf = printed(sample("darren"))
    grey, (left, top, right, bottom) = pdf.grey(), pdf.place_of("Intellect")
    rows = grey[int(top) - 4 : int(bottom) + 5]
    ink = [sum(255 - row[x] for row in rows) for x in range(int(left) - 22, int(left) + 142)]
    die, others = sum(ink[:19]), [sum(ink[x : x + 19]) for x in range(20, len(ink) - 19)]
    assert right > left and die > 2 * max(others)


def test_a_sheet_is_vector_with_embedded_fonts_and_light_on_ink(printed, tmp_path):
    pdf = printed(sample("darren"))
    content = (tmp_path / "out.pdf").read_bytes()
    assert pdf.pictures() == 0
    assert content.count(b"/FontFile") == content.count(b"/Type /FontDescriptor") > 0
    grey = b"".join(pdf.grey())
    assert 0.01 < 1 - sum(grey) / len(grey) / 255 < 0.06


def test_the_theme_and_text_size_change_nothing(printed, qapp):
    pages = []
    for scheme, scale in (("dark", 2.0), ("light", 1.0)):
        theme.apply(qapp, scheme, scale)
        pages.append(printed(sample("darren")).grey())
    assert pages[0] == pages[1]


def test_pools_print_full_or_as_they_stand(printed):
    drained = sample("darren", pools=(PoolEntry("Energy", used=8),))
    assert not printed(drained, full_pools=False).missing("Energy 0 of 8", "Exhausted 1")
    full = printed(drained)
    assert full.has("Energy 8")
    assert not full.has("Exhausted 1")


@pytest.mark.parametrize("paper", PAPERS)
def test_a_huge_sheet_flows_on_with_nothing_lost(printed, paper):
    name = "Sir " + "Wolfeschlegelstein " * 6 + "II"
    abilities = tuple(
        Ability(f"Knack{n}q", f"{'Some words. ' * (n % 30)}Close{n}q", (Amount("Energy", 1),))
        for n in range(80)
    )
    notes = " ".join(words("Note", 1200)) + "\n\n" + "\n".join(words("Line", 60))
    pdf = printed(
        sample(
            "darren",
            name=name,
            abilities=abilities,
            notes=notes,
            pools=(PoolEntry("Grit", 200, 57), PoolEntry("Hoard", 100_000)),
            skills=tuple(Node(skill, 2) for skill in words("Skill", 90)),
            gear=tuple(Gear(item, rank=1) for item in words("Item", 40)),
            conditions=tuple(Amount(held, 2) for held in words("State", 10)),
            effects=tuple(Effect(held, text="hums") for held in words("Spell", 10)),
            ledger=tuple(LedgerEntry(entry, -2) for entry in words("Spent", 9)),
        ),
        paper=paper,
        full_pools=False,
        ledger=True,
    )
    assert len(name) == 120
    assert not pdf.missing(name, "Grit 143 of 200", "Hoard 100000", "Abilities, continued")
    for stem, many in {"Note": 1200, "Line": 60, "Skill": 90, "State": 10}.items():
        assert sorted(re.findall(rf"{stem}\d+q", pdf.text)) == sorted(words(stem, many))
    # Each is a weapon, and so is among the attacks and in the gear.
    assert re.findall(r"Item\d+q", pdf.text) == words("Item", 40) * 2
    assert not pdf.missing(*words("Spell", 10), *words("Spent", 9))
    for n in range(80):
        assert pdf.page_of(f"Knack{n}q") == pdf.page_of(f"Close{n}q")
    for number, text in enumerate(pdf.texts, 1):
        assert f"Page {number} of {len(pdf.pages)}" in text
        assert "Sir Wolfeschlegelstein" in text
    pdf.assert_tidy()


@pytest.mark.parametrize("kind", ["sheets", "summary", "stat-blocks", "cards"])
def test_long_names_and_texts_stay_in_their_places(printed, kind):
    long = "W" * 120
    character = sample(
        "darren",
        name=long,
        player=long,
        defense=("Agility", "Acrobatics", "Swords", "Grappling", "Swimming"),
        attributes=(Node("A" + long, 30, "L" + long),),
        skills=(Node("S" + long, 99),),
        tiers=(Amount("T" + long, 100),),
        pools=(PoolEntry("P" + long, 500, 499),),
        conditions=(Amount("C" + long, 9999), Amount("Fatigued", 7)),
        gear=(Gear("G" + long, rank=9, text=long),),
        abilities=(Ability("B" + long, " ".join(words("Part", 1500))),),
    )
    pdf = printed(character, kind=kind)
    assert not pdf.missing(*(start + long for start in ("GB" if kind == "cards" else "ASTPCGB")))
    assert kind == "summary" or not pdf.missing(*words("Part", 1500))
    pdf.assert_tidy()


def test_text_like_html_prints_as_typed(printed):
    character = sample("darren", name="<b>Bo</b> &amp;", notes="<img src=x> $gm {0}")
    assert not printed(character).missing("<b>Bo</b> &amp;", "<img src=x> $gm {0}")


@pytest.mark.parametrize("name", ["Zoë Ångström-Ñúñez", "Дарья", "龍之介", "שלום", "سلام"])
def test_other_scripts_print(printed, name):
    if not all(map(has_glyph, name)):
        pytest.skip("this system has no font for the script")
    pdf = printed(sample("darren", notes=name))
    assert set(name) <= set(pdf.text)
    assert not pdf.warning
    assert pdf.pages_with_ink_in_the_margins() == []


def test_a_glyph_with_no_font_gives_a_warning(printed):
    unassigned = "\U00050001"
    assert "U+50001" in printed(sample("darren", notes=f"Rune {unassigned}")).warning


def test_a_portrait_prints_and_a_broken_one_is_left_out(printed):
    image, buffer = QImage(60, 80, QImage.Format.Format_RGB32), QBuffer()
    image.fill("teal")
    image.save(buffer, "PNG")
    pdf = printed(sample("darren", portrait=base64.b64encode(buffer.data().data()).decode()))
    assert (pdf.pictures(), len(pdf.pages)) == (1, 2)
    pdf.assert_tidy()
    assert printed(sample("darren", portrait="bm8gcGljdHVyZQ==")).pictures() == 0


@pytest.mark.parametrize("game", BUNDLED)
def test_a_party_prints_as_sheets_and_on_one_page(printed, game):
    party = [read(path) for path in sorted((ROOT / "starter" / game / "party").glob("*.yaml"))]
    sheets, summary = printed(*party), printed(*party * 2, kind="summary", paper="letter")
    assert len(summary.pages) == 1
    for one in party:
        assert any(text.startswith(one.name) or f" {one.name} " in text for text in sheets.texts)
        parts = (*one.sheet.abilities, *one.sheet.gear, *one.nodes, *one.tiers, *one.pools)
        for pdf in (sheets, summary):
            assert not pdf.missing(one.name, *(part.name for part in parts))
    sheets.assert_tidy()
    summary.assert_tidy()


def test_a_stat_block_leads_with_health_and_attacks(printed):
    lurker = read(ROOT / "starter" / "combined" / "bestiary" / "mire-lurker.yaml")
    order = ("Grit 15", "Defense d6", "Long arms d12 d10 d6 against Defense: margin + 2 Crushing")
    order += ("Foul Breath d12 against Constitution", "Intellect", "Energy 8", "Bog Flesh")
    text = printed(lurker, kind="stat-blocks").text
    places = [text.index(words) for words in order]
    assert places == sorted(places)


def test_copies_share_a_stat_block_with_a_track_each(printed):
    goblin = sample("goblin")
    pdf = printed(goblin, sample("bison"), goblin, goblin, kind="stat-blocks", title="The ford")
    assert pdf.text.count("Goblin") == 1
    assert not pdf.missing("The ford", "4 creatures", "×3", "#1 Grit", "#3 Grit", "Bison")
    pdf.assert_tidy()


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", BUNDLED)
def test_a_blank_sheet_is_two_pages_and_a_reference_one(printed, game, paper):
    ruleset = bundled_ruleset(game)
    blank = printed(kind="blank", ruleset=ruleset, paper=paper)
    reference = printed(kind="reference", ruleset=ruleset, paper=paper)
    rules = (*ruleset.attributes, *ruleset.tiers, *ruleset.pools)
    names = (one.name for one in (*rules, *ruleset.currency))
    assert not blank.missing("Player", "Armour", "Attacks", "Abilities", *names, page=0)
    assert not blank.missing("Gear", "Count", "Story and notes", page=1)
    assert blank.lines_across(0) >= 8 and blank.lines_across(1) >= 30
    assert re.findall(r"\b[A-Z]\d+\b", reference.text) == []
    assert reference.has("Casting time") == (game != "rising-legends")
    assert reference.has("Luck") == (game != "nemron")
    assert reference.has("Equalling the DL") == (game == "rising-legends")
    assert (len(blank.pages), len(reference.pages)) == (2, 1)
    for pdf in (blank, reference):
        pdf.assert_tidy()


def test_pages_follow_house_rules(printed, tmp_path):
    house = parse_ruleset(
        """
        name: Thursday rules
        extends: combined
        options: {drama_die: 10, boons: flat, meeting_dc: fails, medium: low, armour: total,
                  casting_time: false, action_costs: false, exertion_clocks: false,
                  heavy_armour: true, upkeep_limit: rank + 1}
        pools: {Grit: 20 + Power, Sanity: 7}
        """,
        tmp_path,
    )
    usual = ("Throw a d20", "keep the best", "DC succeeds", "Medium 3 4 5 6 7 8 9", "Cost:")
    usual += ("each direct hit", "Nth turn", "Exertion clocks", "hold 1, 1, 2, 3, 4")
    own = ("Throw a d10", "Add the level", "DC fails", "Medium 2 3 4 5 6 7 8", "until mended")
    own += ("land at once", "ranked above Power", "hold 1, 2, 3, 4, 5", "Thursday rules")
    plain = printed(kind="reference", ruleset=bundled_ruleset("combined"))
    changed = printed(kind="reference", ruleset=house)
    assert plain.missing(*usual, *own) == list(own)
    assert changed.missing(*usual, *own) == list(usual)
    sheet = printed(Character(sample("darren").sheet, house), full_pools=False)
    assert not sheet.missing("Thursday rules", "Grit 22 of 25", "Sanity 7", "Agility 4 2")


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US", "Letter"), ("fr_CA", "Letter"), ("en_GB", "A4"), ("C", "A4")]
)
def test_the_default_paper_follows_the_locale(locale, paper):
    assert local_paper(locale).title == paper


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
def test_each_example_character_fits_one_leaf_with_a_ledger(qapp, paper):
    for path in (ROOT / "starter").glob("*/party/*.yaml"):
        example = read(path)
        sheet = replace(example.sheet, ledger=(LedgerEntry(text="Session 1", points=4),))
        assert len(sheet_pages(Character(sheet, example.ruleset), paper, ledger=True)) <= 2, (
            path.name
        )


def test_skills_read_down_as_on_screen(qapp):
    skills = tuple(Node(name, 1) for name in ("Aa", "Bb", "Cc", "Dd"))
    marks = sheet_pages(sample("darren", skills=skills), next(iter(PAPERS.values())))[0].body.marks
    at = {node.name: next(m for m in marks if node.name in m.text) for node in skills}
    assert at["Aa"].y == at["Cc"].y < at["Bb"].y
