"""What to say of keys that no shape reads."""

from collections.abc import Collection

from tablekeep_rules.files.problems import Problem
from tablekeep_rules.files.schema.scalars import quoted
from tablekeep_rules.files.schema.shapes import Reading
from tablekeep_rules.files.yaml.tree import YamlNode, key_name
from tablekeep_rules.wording import listed

_OTHER_WORDS = {
    "attributes": ("stats", "attrs", "ability_scores"),
    "abilities": ("spells", "powers"),
    "gear": ("equipment", "inventory", "items", "weapons"),
    "training_limit": ("training",),
    "creatures": ("monsters", "enemies", "foes", "npcs"),
    "total": ("max", "maximum"),
    "used": ("spent", "left", "current", "remaining"),
    "text": ("description", "desc"),
    "type": ("damage_type",),
    "bulk": ("weight",),
    "count": ("quantity", "qty", "amount", "number"),
    "damage": ("dmg",),
    "equipped": ("worn",),
    "duration": ("rounds",),
    "rounds": ("duration",),
    "purse": ("money", "coins", "gold", "wealth", "cash"),
    "price": ("worth", "value"),
    "in": ("container", "inside"),
    "chosen": ("choice",),
}
"""What people write for a key, too unlike it to be found as a misspelling."""


def misplaced(key: YamlNode, home: str) -> str:
    return f"{quoted(key.text)} has no effect here. Indent it under {home}."


def suggested_fix(
    key: YamlNode, value: YamlNode, parent: YamlNode, known: Collection[str], reading: Reading
) -> str:
    """How to make it a known key; nothing if it seems to be its author's own."""
    name = key_name(key.text)
    if value.blank and ":" in key.text:
        return "Put a space after its colon."
    if value.blank and ":" not in reading.text[key.end : value.end]:
        if key.text.isdigit() and reading.text[key.start - 2 : key.start].rstrip(",").isdigit():
            return "A comma cut it off a number. Write that like 0.5 or 1000."
        return "If a comma cut it off a text, put quotes around that."
    meant = (one for one in known if name in _OTHER_WORDS.get(one, ()))
    if not (close := next(meant, None) or reading.nearest(name, known, 0.75)):
        return ""
    if parent.entry(close):
        return f"If it means {close}, which is here too, make one of the two."
    return f"Did you mean {close}?" + " That counts what is gone." * (close == "used")


def warn_if_foreign(
    root: YamlNode, known: Collection[str], reading: Reading, most: int = 1
) -> None:
    """Warns that the file may be another game's, if at most `most` of its keys are understood."""
    read = [key.text for key, _ in root.pairs() if key_name(key.text) in known]
    unread = [key for key, _ in root.pairs() if key_name(key.text) not in (*known, "format")]
    if 0 < len(read) <= most and not all(map(reading.said_of, unread)):
        others = [quoted(key.text) for key in unread]
        others = [*others[:5], f"{len(others) - 5} more"] if others[6:] else others
        message = (
            f"Only {listed(list(map(quoted, read)))} {'were' if read[1:] else 'was'} understood, "
            f"so the rest is at its defaults. Tablekeep keeps {listed(others)}, to no effect. "
            "If this file is from another game, enter what it says anew in the window."
        )
        reading.problems.insert(0, Problem(reading.file, 1, 1, message, warning=True))
