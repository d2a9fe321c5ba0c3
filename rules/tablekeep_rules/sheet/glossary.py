"""The games' own words, each in a sentence or two for somebody who has never met it."""

from tablekeep_rules.ruleset.model import Mechanic, Ruleset

_MEANINGS = {
    "node": "A node is anything with a rank: an attribute, a skill, a domain or some gear. "
    "Each one that you name in a roll adds a die, and the highest die counts.",
    "rank": "A rank says which die to roll: 0 is a d4, 1 a d6, 2 a d8, 3 a d10 and 4 a d12. "
    "Past that, 4+1 is a d12 with 1 added.",
    "attribute": "An attribute is something that everybody has, such as strength or wits. "
    "Most rolls start with one.",
    "skill": "A skill is something learned. Its die joins an attribute's in a roll.",
    "domain": "A domain is a field of power, such as a kind of magic. It is rolled like a skill.",
    "Tier": "A Tier is how many d12s you roll. The highest one counts.",
    "frame": "A frame is the kind of body and mind that a character has. "
    "It sets the lowest and the highest rank of each attribute.",
    "medium": "The medium is a fixed result that can stand in for the roll.",
    "pool": "A pool is a stock of points, such as health or energy, that is spent and comes back.",
    "boon": "A boon makes a roll easier. {boons} A greater boon counts twice.",
    "penalty": "A penalty makes a roll harder. {penalties} A greater penalty counts twice.",
    "drama": "The drama die is thrown beside a roll, and adds nothing to it. "
    "Its 1 brings a bad turn of events, and its top face a good one.",
    "DC": "The {dc} is the number that the roll must {reach}.",
    "Training Limit": "The Training Limit is how far a character has come. Some pools use it.",
    "bulk": "Bulk is how heavy and awkward something is to carry.",
    "Lock": "A Lock is a choice that is made once, on learning something, and is then final.",
}


def meaning(word: str, ruleset: Ruleset) -> str:
    """By the ruleset's own options and words."""
    flat = ruleset.options.boons == "flat"
    text = _MEANINGS[word].format(
        boons="It adds 1." if flat else "The dice are thrown again, and the best throw counts.",
        penalties="It takes 1 off." if flat else "The dice are thrown again, and the worst counts.",
        dc=ruleset.words.dc,
        reach="reach" if ruleset.needed(0) == 0 else "beat",
    )
    if word == "bulk" and ruleset.words.tenth:
        text += f" {ruleset.words.tenth}1 is a tenth of one."
    if word == "Tier" and not ruleset.has(Mechanic.NODES):
        text = f"Each Skill has a Tier. {text}"
    return text
