"""The manual's examples can be read, its links lead somewhere, and its tables are whole."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest
import yaml

from tablekeep_rules import limits
from tablekeep_rules.files.campaign.campaigns import CAMPAIGN
from tablekeep_rules.files.campaign.encounters import ENCOUNTER
from tablekeep_rules.files.campaign.library import read_entry
from tablekeep_rules.files.campaign.sessions import SESSION
from tablekeep_rules.files.rulesets import read_ruleset
from tablekeep_rules.files.schema.documents import read_document
from tablekeep_rules.files.schemas import schema_texts
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.table.mechanics import DUE_KINDS

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
FORMATS = PAGES[ROOT / "docs" / "formats.md"]
AMOUNTS = ("Amount", "Cost", "Grant")
FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
EXAMPLES = [
    pytest.param(found[3], text[: found.start()], id=f"{page.name}-{place}")
    for page, text in sorted(PAGES.items())
    for place, found in enumerate(FENCE.finditer(text))
    if found[2] == "yaml"
]


def headings(text):
    return re.findall(r"(?m)^#+ (.*)", FENCE.sub("", text))


def anchors(text):
    """As GitHub makes them."""
    names = [re.sub(r"[^\w\- ]", "", one.lower()).replace(" ", "-") for one in headings(text)]
    repeats = (names[:place].count(name) for place, name in enumerate(names))
    return {f"{name}-{n}" if n else name for name, n in zip(names, repeats, strict=True)}


@pytest.mark.parametrize(("example", "above"), EXAMPLES)
def test_an_example_is_read_with_no_problem(tmp_path, example, above):
    path = tmp_path / "example.yaml"
    path.write_text(example, "utf-8")
    keys, heading = set(yaml.safe_load(example)), headings(above)[-1]
    shapes = {"campaign.yaml": CAMPAIGN, "session.yaml": SESSION, "An encounter": ENCOUNTER}
    if heading in shapes:
        read = read_document(path, shapes[heading])
        assert (read.warnings, read.value.extra) == ((), ())
    elif "extends" in keys:
        assert read_ruleset(path.name, tmp_path).warnings == ()
    elif "name" not in keys:
        assert read_entry(path).extra == ()
    else:
        file = open_sheet(path)
        assert (file.warnings, file.sheet.extra) == ((), ())


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?![a-z]+:)([^)\s]+)", FENCE.sub("", PAGES[page])):
        file, _, anchor = unquote(link).partition("#")
        target = (page.parent / file).resolve() if file else page
        if not target.exists() or (anchor and anchor not in anchors(target.read_text("utf-8"))):
            broken.append(link)
    assert broken == []


def test_the_limits_are_those_in_force():
    stated = re.findall(r"(?m)^\| `([A-Z_]+)` \| ([0-9,]+) \|", FORMATS)
    in_force = {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}
    assert dict(stated) == in_force


def test_every_kind_of_due_item_is_listed():
    [kinds] = re.findall(r"(?m)^\| `due` \|.*`kind`:(.*)", PAGES[ROOT / "docs" / "commands.md"])
    assert set(re.findall(r"`(\w+)`", kinds)) == set(DUE_KINDS)


def test_every_key_of_a_sheet_is_described():
    schema = yaml.safe_load(schema_texts()["sheet.schema.json"])
    records = [schema, *(one for name, one in schema["$defs"].items() if name not in AMOUNTS)]
    keys = {key for record in records for key in record["properties"]}
    pages = FORMATS + "".join(PAGES[ROOT / "docs" / name] for name in ("abilities.md", "saving.md"))
    assert {key for key in keys if not re.search(rf"[`{{ ]{key}[`:]", pages)} == set()


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_every_module_that_is_named_exists(page):
    folders = ("gui", "rules", "tests", "docs", "packaging")
    modules = [path.as_posix() for folder in folders for path in (ROOT / folder).rglob("*.py")]
    named = re.findall(r"`([\w/]+\.py)`", PAGES[page])
    assert [name for name in named if not any(one.endswith(f"/{name}") for one in modules)] == []
