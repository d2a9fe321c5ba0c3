"""A list's items as their author meant them, where YAML sees others."""

import re

from tablekeep_rules import limits
from tablekeep_rules.files.yaml.pasted import BULLET
from tablekeep_rules.files.yaml.tree import YamlNode
from tablekeep_rules.names import fold
from tablekeep_rules.ruleset.hints import unclosed

_BULLETED = rf"[^\S\n]*+(?:{BULLET}|-[^\S\n]++)([^\s\"'\[{{](?:.*\S)?)[^\S\n]*+(?:\n\s*|\Z)"


def meant_items(node: YamlNode, text: str) -> list[YamlNode] | None:
    """None if they are what YAML sees, or would not make a list that is allowed."""
    if node.kind != "scalar" and not (node.flow and any("(" in item.text for item in node.items)):
        return None
    items = _bulleted(node, text) if node.kind == "scalar" else _rejoined(node)
    names = [fold(item.text) for item in items if item.text]
    if not items or len(items) == len(node.items) or len(set(names)) < len(names):
        return None
    fits = len(items) <= limits.ENTRIES and all(len(name) <= limits.NAME_LENGTH for name in names)
    return items if fits else None


def _scalar(text: str, start: int, end: int) -> YamlNode:
    node = YamlNode("scalar", start, end)
    node.text = text
    return node


def _bulleted(node: YamlNode, text: str) -> list[YamlNode]:
    """Lines with a word processor's bullets, which YAML runs together as one text."""
    if node.style or node.alias or text[text.rfind("\n", 0, node.start) + 1 : node.start].strip():
        return []
    items, at, pattern = [], node.start, re.compile(_BULLETED)
    while line := pattern.match(text, at, node.end):
        items.append(_scalar(line[1], *line.span(1)))
        at = line.end()
    return items if at == node.end else []


def _rejoined(node: YamlNode) -> list[YamlNode]:
    """YAML cuts `[Play (harp, drum)]` at its comma."""
    items: list[YamlNode] = []
    run: list[YamlNode] = []
    for item in node.items if node.kind == "list" else ():
        run.append(item)
        whole = ", ".join(one.text for one in run)
        if item.kind != "scalar" or item.style or item.alias or len(whole) > limits.NAME_LENGTH:
            items, run = items + run, []
        elif not unclosed(whole):
            items.append(_scalar(whole, run[0].start, item.end) if run[1:] else item)
            run = []
    return items + run
