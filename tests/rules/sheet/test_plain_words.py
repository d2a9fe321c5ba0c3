import pytest

from tablekeep_rules.files.rulesets import bundled_ruleset
from tablekeep_rules.host.campaign.library import parse_entry
from tablekeep_rules.sheet.patterns import ability_patterns
from tablekeep_rules.sheet.plain_words import plain_words


def said(entry, ruleset="combined"):
    passages = plain_words(parse_entry(entry), bundled_ruleset(ruleset))
    return " ".join(text for one in passages for text in (one.lead, *one.points))


@pytest.mark.parametrize(
    ("keys", "ruleset", "words"),
    [
        ("does: {heal: 2}", "nemron", "When used: Its user heals 2 Body."),
        ("does: {heal: 2}", "rising-legends", "When used: Its user is healed with 2 healing dice."),
        (
            "target: other, roll: [Power], defense: [Agility], damage: 2, type: Heat",
            "combined",
            "Roll Power against the target's Agility. "
            "On a hit: The target takes 2 Heat damage, plus the margin.",
        ),
        (
            "target: other, roll: [Magic], dc: 6, damage: 2, on_miss: {drain: 1, to: self}",
            "rising-legends",
            "Roll Magic against DL 6. On a success: The target takes 2 damage. "
            "On a miss: Its user loses 1 Grit.",
        ),
        (
            "target: other, effects: {cannot: act}, turns: 1",
            "combined",
            "The target has this through its next turn: It cannot act, but defends as usual.",
        ),
        (
            "passive: {when: is hit, does: {give: Slow, stacks: 2, rounds: 3, to: other}}",
            "combined",
            "Always: When it is hit, the other creature gains 2 Slow for 3 rounds.",
        ),
        (
            "cost: {Energy: 2, Minor Actions: 1}",
            "combined",
            "Costs 2 Energy and 1 Minor Action. In a sequence it takes 2 turns to cast.",
        ),
        ("cost: {Energy: 2, Focus: 1}", "rising-legends", "Costs 2 Energy and 1 Focus."),
        ("text: Only a story.", "combined", ""),
    ],
)
def test_an_ability(keys, ruleset, words):
    assert said(f"ability: {{name: A, {keys}}}", ruleset) == words


def test_armour_is_told_as_its_ruleset_uses_it():
    assert "takes 2 off" in said("gear: {name: A, armour: 2}")
    assert "each damage die needs 2 more" in said("gear: {name: A, armour: 2}", "rising-legends")


@pytest.mark.parametrize(
    ("ruleset", "cost", "roll", "defense"),
    [
        ("nemron", ("AP", 2), "Power", "Agility"),
        ("rising-legends", ("Major Action", 1), "Martial", "Elude"),
    ],
)
def test_an_attack_pattern_takes_the_rulesets_names(ruleset, cost, roll, defense):
    attack = next(
        one.start for one in ability_patterns(bundled_ruleset(ruleset)) if one.title == "Attack"
    )
    assert [(part.name, part.amount) for part in attack.cost] == [cost]
    assert (attack.roll, attack.defense, attack.is_attack) == ((roll,), (defense,), True)
