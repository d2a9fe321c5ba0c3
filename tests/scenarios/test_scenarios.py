"""Whole fights. Each script is one that `tablekeep play` takes; its comments say what must hold."""

import re
import shutil
from importlib.resources import files

import pytest

from support.engine import SCENARIOS, Story
from support.samples import SAMPLES

SCRIPTS = sorted(path.name for path in SCENARIOS.glob("*.txt"))


@pytest.mark.parametrize("name", SCRIPTS)
def test_scenario(name):
    script = (SCENARIOS / name).read_text(encoding="utf-8")
    assert "#= " in script
    story = Story(SCENARIOS).tell(script)
    while story.host.history.done:
        story.host.undo()
    assert not story.table.creatures


NEW_NAMES = {
    "Grit": "Pluck",
    "Energy": "Zip",
    "Resolve": "Nerve",
    "Luck": "Fortune",
    "AP": "Ticks",
    "Movement": "Stride",
    "Overexertion": "Wear",
    "Major Action": "Deed",
    "Body": "Flesh",
    "Minor Actions": "Small Deeds",
    "Mind": "Wits",
    "Spirit": "Soul",
    "Bulk Limit": "Load",
    "Power": "Brawn",
    "Agility": "Grace",
    "Constitution": "Vim",
    "Intellect": "Brain",
    "Awareness": "Eye",
    "Willpower": "Spine",
    "Control": "Touch",
    "Focus": "Calm",
    "Zeal": "Ardour",
    "Endure": "Bear",
    "Martial": "War",
    "Elude": "Duck",
    "Nimble": "Spry",
    "Fatigued": "Weary",
    "Exhausted": "Spent",
    "Unconscious": "Out",
    "Grappled": "Held",
    "Distracted": "Rattled",
    "Wounded": "Cut",
    "Severe Threshold": "Toughness",
}


def renamed(text):
    return re.sub(rf"\b({'|'.join(NEW_NAMES)})\b", lambda found: NEW_NAMES[found[0]], text)


@pytest.mark.parametrize("name", SCRIPTS)
def test_scenario_with_every_pool_and_attribute_renamed(name, tmp_path):
    """Mechanics ask for roles, so a ruleset that shares no name with ours plays the same."""
    shutil.copytree(SAMPLES, tmp_path / "samples")
    shutil.copytree(SCENARIOS / "sheets", tmp_path / "scenarios" / "sheets")
    for path in list(tmp_path.rglob("*.yaml")):
        text = renamed(path.read_text(encoding="utf-8"))
        game = re.search("ruleset: (.*)\n", text)
        rules = f"{game[1] if game else 'combined'}.yaml"
        text = text.replace(game[0], "") if game else text
        path.write_text(f"ruleset: {rules}\n{text}", encoding="utf-8")
        bundled = (files("tablekeep_resources") / "rulesets" / rules).read_text(encoding="utf-8")
        (path.parent / rules).write_text(renamed(bundled), encoding="utf-8")
    script = renamed((SCENARIOS / name).read_text(encoding="utf-8"))
    story = Story(tmp_path / "scenarios").tell(script)
    for creature in story.data["creatures"].values():
        assert not NEW_NAMES.keys() & {*creature["pools"], *creature["nodes"]}
