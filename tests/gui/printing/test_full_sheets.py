"""Sheets with much on them: gear, a purse and a story, and their cards."""

import re
from dataclasses import replace

import pytest
import yaml
from PySide6.QtGui import QImage

from support.seating import character
from tablekeep_gui.features.printing.paper import PAPERS
from tablekeep_resources import ROOT
from tablekeep_rules.files.rulesets import BUNDLED
from tablekeep_rules.files.schema.documents import read_data
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Ability, Chapter, Gear

PACKED = """\
name: Bo
purse: {Silver: 1370, Pearls: 2}
gear:
  - {name: Flint, in: Pouch, count: 3, bulk: 0.5, price: 2 Copper}
  - {name: Pack, bulk: 1, price: 7 Silver}
  - {name: Lamp, in: Cellar, price: a song}
  - {name: Pouch, in: Pack}
  - {name: Chest, equipped: false}
  - {name: Spear, rank: 2, damage: 1, in: Chest}
"""
STORY = """\
# The ford
Born **wet**, and *never* ~~quite~~ dry.
A second line.

> A quoted saying

- First
  - Inner
- [x] Ticked

3. Third

| Who | Owed |
|---|--:|
| Quill | 12 |

[the map](https://example.org/map) <b>raw</b> <script>alert(1)</script>

```
a  *b*
```
"""


def laden(game, abilities, items):
    """An example character with that many more things from the ruleset's library."""
    starter = ROOT / "starter" / game

    def shelf(folder, many):
        paths = sorted((starter / "library" / folder).glob("*.yaml"))
        entries = (read_data(path) for path in paths[:many])
        return [next(value for value in one.values() if isinstance(value, dict)) for one in entries]

    library = {"abilities": shelf("abilities", abilities), "gear": shelf("gear", items)}
    taken = character(yaml.safe_dump({"name": "Bo", "ruleset": game, **library})).sheet
    example = open_sheet(min((starter / "party").glob("*.yaml"))).character
    sheet = replace(example.sheet, abilities=taken.abilities, gear=taken.gear)
    return Character(sheet, example.ruleset)


def with_story(text):
    bo = character("name: Bo")
    return bo.with_sheet(replace(bo.sheet, story=(Chapter("Journal", text),)))


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", BUNDLED)
def test_twelve_abilities_and_what_is_in_play_stay_on_page_one(printed, game, paper):
    heavy = laden(game, 12, 10)
    plain = [Gear(f"Oddment {n}") for n in range(20)]
    heavy = heavy.with_sheet(replace(heavy.sheet, gear=(*heavy.sheet.gear, *plain)))
    weapons = [item for item in heavy.at_hand.values() if item.is_weapon]
    in_play = (*heavy.sheet.abilities, *weapons, *heavy.pools, *heavy.tiers)
    pdf = printed(heavy, paper=paper)
    assert not pdf.missing(*(one.name for one in in_play), "Purse", page=0)
    assert pdf.page_of("Oddment 0") > 0
    pdf.assert_tidy()


@pytest.mark.parametrize("kind", ["sheets", "cards"])
@pytest.mark.parametrize("many", [12, 100])
@pytest.mark.parametrize("game", BUNDLED)
def test_no_name_text_or_price_of_the_library_is_lost(printed, game, many, kind):
    heavy = laden(game, many, many)
    entries = (*heavy.sheet.abilities, *heavy.sheet.gear)
    parts = [part for entry in entries for part in (entry, *entry.actions)]
    words = [words for part in parts for words in (part.name, part.text, *part.tags)]
    pdf = printed(heavy, kind=kind)
    assert not pdf.missing(*words, *(item.price for item in heavy.sheet.gear))
    pdf.assert_tidy()


def test_gear_is_a_table_with_contents_set_in_under_their_containers(printed):
    pdf = printed(character(PACKED))
    page = pdf.page_of("Flint")
    pack, pouch, flint, lamp = (pdf.place_of(n, page) for n in ("Pack", "Pouch", "Flint", "Lamp"))
    assert pack[0] + 5 < pouch[0] < flint[0] - 5 and abs(lamp[0] - pack[0]) < 1
    assert pack[1] < pouch[1] < flint[1] < lamp[1]
    rows = ("Pack bulk 2.5 with contents 1 1 7 Silver", "Flint 3 0.5 2 Copper", "Chest stowed")
    assert not pdf.missing(*rows, "Lamp in Cellar 1 a song", "Spear rank 2 · d6 d8")
    assert pdf.text.count("Spear") == 1, "a stowed weapon is not among the attacks"


def test_the_purse_has_every_coin(printed):
    assert not printed(character(PACKED)).missing("Gold 1,370 Silver Copper 2 Pearls", page=0)
    assert printed(character("name: Bo\nruleset: rising-legends")).has("Souls Shards")


def test_two_weapons_share_one_set_of_boxes_for_their_ammunition(printed):
    gear = "[{name: Bow, ammo: Darts}, {name: Pipe, ammo: Darts}, {name: Darts, count: 9}]"
    text = printed(character(f"name: Bo\ngear: {gear}")).texts[0].partition("Abilities")[0]
    assert re.findall(r"Darts(?: \(9 left\)|, above)", text) == ["Darts (9 left)", "Darts, above"]


def test_what_a_ruleset_has_no_use_for_and_an_actions_actions_print_too(printed):
    deep = "abilities: [{name: Aa, actions: [{name: Bb, actions: [{name: Cc, text: Deep}]}]}]"
    bo = character(f"name: Bo\nruleset: rising-legends\nskills: {{Whittling: 2}}\n{deep}")
    assert not printed(bo).missing("Not used in Rising Legends Whittling 2", "Cc Deep")


def test_the_story_is_set_as_markdown_and_its_html_stays_text(printed):
    pdf = printed(with_story(STORY))
    assert not pdf.missing(
        "Journal The ford Born wet, and never quite dry. A second line. A quoted saying",
        "• First • Inner Ticked 3. Third Who Owed Quill 12",
        "the map (https://example.org/map) <b>raw</b> <script>alert(1)</script> a *b*",
    )
    page = pdf.page_of("Inner")
    assert pdf.place_of("Inner", page)[0] > pdf.place_of("First", page)[0] + 5
    pdf.assert_tidy()


@pytest.mark.parametrize("form", ["![owl]({})", "\\![owl]({})", '<img src="{}" alt="owl">'])
def test_the_story_names_a_picture_and_never_loads_it(printed, tmp_path, form):
    image = QImage(20, 20, QImage.Format.Format_RGB32)
    image.fill("teal")
    image.save(str(tmp_path / "bird.png"))
    pdf = printed(with_story(form.format((tmp_path / "bird.png").as_posix())))
    assert (pdf.pictures(), pdf.missing("owl", "bird.png")) == (0, [])


@pytest.mark.parametrize(
    "text",
    [
        "---\nkept: Word0q\n---\nWord1q",
        "".join(f"{'>' * n} Word{n}q\n\n" for n in range(60)),
        "".join(f"{'  ' * n}- Word{n}q\n" for n in range(40)),
        "|".join(f"Word{n}q" for n in range(30)) + "\n" + "|".join("-" * 30),
        "Word0q|Word1q\n-|-\n\nWord2q|Word3q\n-|-\n\n# Word4q",
        " ".join(f"**Word{n}q**" for n in range(2000)),
    ],
    ids=["rules", "quotes", "lists", "wide", "tables", "long"],
)
def test_an_awkward_story_loses_no_word(printed, text):
    pdf = printed(with_story(text))
    assert re.findall(r"Word\d+q", pdf.text) == re.findall(r"Word\d+q", text)
    pdf.assert_tidy()


@pytest.mark.parametrize("paper", PAPERS)
def test_cards_are_nine_to_a_page(printed, paper):
    bo = character("name: Bo")
    knacks = tuple(Ability(f"Knack{n}q") for n in range(10))
    pdf = printed(bo.with_sheet(replace(bo.sheet, abilities=knacks)), kind="cards", paper=paper)
    assert [len(re.findall(r"Knack\d", text)) for text in pdf.texts] == [9, 1]
    corners = [pdf.place_of(f"Knack{n}q")[:2] for n in range(9)]
    x, y = corners[0]
    grid = [(x + 174 * (n % 3), y + 234 * (n // 3)) for n in range(9)]
    assert corners == [pytest.approx(corner, abs=1) for corner in grid]
    pdf.assert_tidy()


def test_a_long_text_runs_on_to_further_cards(printed):
    words = [f"Word{n}q" for n in range(400)]
    bo = character(f"name: Bo\nabilities: [{{name: Saga, uses: 2, text: {' '.join(words)}}}]")
    pdf = printed(bo, kind="cards")
    assert re.findall(r"Word\d+q", pdf.text) == words
    numbers = re.findall(r"card (\d) of (\d)", pdf.text)
    assert numbers == [(str(n + 1), str(len(numbers))) for n in range(pdf.text.count("Saga"))]
    assert len(numbers) > 2 and pdf.has("2 uses a rest")
    pdf.assert_tidy()
