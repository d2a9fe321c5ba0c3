"""docs/commands.md is in step with the program, and its examples run."""

import doctest
import re
import shlex

import pytest

import tablekeep_rules
from support.engine import Story
from support.samples import SAMPLES
from tablekeep_gui import cli
from tablekeep_rules.sheet.situation import WORDS
from tablekeep_rules.table.commands import COMMANDS

PAGE = (SAMPLES.parent.parent / "docs" / "commands.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def among_the_samples(monkeypatch):
    monkeypatch.chdir(SAMPLES)


def section(title):
    return re.split(r"\n##+ ", PAGE.split(f"## {title}\n")[1])[0]


def example(language):
    return re.search(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def test_every_table_command_is_listed_as_it_is_declared():
    rows = re.findall(r"^\| `(.*)` \| (.*) \|$", section("Table commands"), re.MULTILINE)
    assert rows == [(c.usage.replace("|", "\\|"), c.summary) for c in COMMANDS.values()]


def test_every_subcommand_situation_and_public_name_is_listed():
    assert all(f"`tablekeep {name} " in section("The command line") for name in cli.COMMANDS)
    assert all(f"`{word}`" in section("Situations") for word in WORDS)
    assert all(f"| `{name}" in section("Python") for name in tablekeep_rules.__all__)


def test_the_script_runs_and_every_json_key_is_listed():
    story = Story(SAMPLES).tell(example("tablekeep"))
    table = story.expect("last.margin: 3; Goblin 1.Grit: 5").data
    sheet = tablekeep_rules.show("darren.yaml")
    roll = story.tell("dice 1 1\nroll Darren Zeal").data["last"]
    for title, keys in {
        "show": [*sheet, *sheet["nodes"]["Power"], *sheet["pools"]["Grit"]],
        "roll": roll,
        "play": [*table, *table["last"], *table["creatures"]["Darren"].keys() - sheet.keys()],
    }.items():
        assert [key for key in keys if f"`{key}`" not in section(f"`{title}`")] == []


@pytest.mark.parametrize("run", example("console").split("$ tablekeep ")[1:])
def test_the_command_lines_print_what_the_page_shows(run, capsys):
    line, _, output = run.partition("\n")
    assert cli.main(shlex.split(line)) == 0
    assert capsys.readouterr().out == output


def test_the_python_examples_run():
    test = doctest.DocTestParser().get_doctest(example("pycon"), {}, "commands", None, 0)
    assert tuple(doctest.DocTestRunner().run(test)) == (0, 4)
