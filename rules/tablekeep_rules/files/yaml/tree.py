"""YAML as a tree that knows where each value stands, with every scalar left as text."""

import re
from copy import copy
from functools import lru_cache
from typing import Any, Literal

import yaml

from tablekeep_rules import limits
from tablekeep_rules.names import fold

TOO_DEEP = f"Nested too deeply: {limits.FILE_DEPTH} levels is the limit."
_SURROGATES = r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})"
_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SPELLINGS = {"armor": "armour", "defence": "defense", "color": "colour"}
_SPELLINGS |= {"specialized": "specialised", "heavy_armor": "heavy_armour"}
_NOTHING: list["YamlNode"] = []
"""Shared by every scalar, so that a huge file makes fewer lists."""


class Broken(Exception):
    def __init__(self, index: int, message: str) -> None:
        self.index, self.message = index, message


class YamlNode:
    __slots__ = ("alias", "end", "flow", "items", "keys", "kind", "size", "start", "style", "text")

    def __init__(self, kind: Literal["scalar", "list", "map"], start: int, end: int) -> None:
        self.kind, self.start, self.end = kind, start, end
        self.text = ""
        self.style = ""
        """A scalar's quote, `|` or `>`; empty when it is plain."""
        self.items: list[YamlNode] = _NOTHING if kind == "scalar" else []
        """A list's items, or a mapping's values."""
        self.keys: list[YamlNode] = [] if kind == "map" else _NOTHING
        self.flow = False
        self.alias = False
        """It stands at `start`, but its content stands at its anchor."""
        self.size = 1
        """How many values it holds, with aliases expanded and long text counting for more."""

    @property
    def blank(self) -> bool:
        return self.kind == "scalar" and not self.text and not self.style

    @property
    def null(self) -> bool:
        return self.blank or (self.text in ("~", "null", "Null", "NULL") and not self.style)

    def pairs(self) -> list[tuple["YamlNode", "YamlNode"]]:
        """A mapping's own entries, then those that `<<` merges in and it does not override."""
        pairs = list(zip(self.keys, self.items, strict=True))
        merged = [value for key, value in pairs if key.text == "<<" and not key.style]
        sources = [
            s for value in merged for s in (value.items if value.kind == "list" else [value])
        ]
        if not sources or any(source.kind != "map" for source in sources):
            return pairs
        pairs = [(key, value) for key, value in pairs if key.text != "<<" or key.style]
        taken = {key_name(key.text) for key, _ in pairs}
        for source in sources:
            inherited = [pair for pair in source.pairs() if key_name(pair[0].text) not in taken]
            taken.update(key_name(key.text) for key, _ in inherited)
            pairs += inherited
        return pairs

    def entry(self, name: str) -> tuple["YamlNode", "YamlNode"] | None:
        pairs = self.pairs() if self.kind == "map" else ()
        return next((pair for pair in pairs if key_name(pair[0].text) == name), None)

    def get(self, name: str) -> "YamlNode | None":
        return entry[1] if (entry := self.entry(name)) else None

    def data(self) -> Any:
        if self.kind == "map":
            return {key.text: value.data() for key, value in self.pairs()}
        return self.text if self.kind == "scalar" else [item.data() for item in self.items]


@lru_cache(maxsize=4096)
def key_name(typed: str) -> str:
    """A key's canonical spelling: `Training Limit` is `training_limit`."""
    name = fold(typed).replace(" ", "_").replace("-", "_")
    return _SPELLINGS.get(name, name)


def parse(text: str) -> YamlNode:
    """Raises Broken past a limit, and PyYAML's own errors for bad syntax."""
    try:
        return _Builder(text).document()
    except yaml.MarkedYAMLError as error:
        if "Unicode character escape" not in str(error.problem):
            raise
    return _Builder(re.sub(_SURROGATES, _as_one_escape, text, flags=re.I), padded=True).document()


def _as_one_escape(halves: re.Match[str]) -> str:
    """JSON spells an emoji as two escapes, which YAML refuses. A NUL pads it to their length."""
    letter = bytes.fromhex(halves[1] + halves[2]).decode("utf-16-be")
    return f"\\U{ord(letter):08x}\\0"


class _Builder:
    def __init__(self, text: str, padded: bool = False) -> None:
        self.text, self.padded = text, padded
        self.next_event: Any = _Parser(text).get_event
        self.anchors: dict[str, tuple[YamlNode, int]] = {}
        self.size = 0
        self.deepest = 0

    def document(self) -> YamlNode:
        root = YamlNode("scalar", 0, 0)
        self.next_event()
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            node = self.node(self.next_event(), 1)
            self.next_event()
            if not (node.blank or root.blank):
                message = "A second document starts here. A file holds one: remove the “---”."
                raise Broken(event.start_mark.index, message)
            root = root if node.blank else node
        return root

    def node(self, event: Any, depth: int) -> YamlNode:
        start, end, before = event.start_mark.index, event.end_mark.index, self.size
        outer_deepest, self.deepest = self.deepest, depth
        if isinstance(event, yaml.ScalarEvent):
            node = YamlNode("scalar", start, end)
            node.text, node.style = event.value, event.style or ""
            if self.padded:
                node.text = node.text.replace("\0", "")
            self.size += 1 + len(node.text) // 100
            if node.style in ("|", ">"):
                node.end = start + len(self.text[start:end].rstrip("\n "))
        elif isinstance(event, yaml.AliasEvent):
            node = self.aliased(event.anchor or "", start, end, depth)
        else:
            node = YamlNode(
                "map" if isinstance(event, yaml.MappingStartEvent) else "list", start, end
            )
            node.flow = bool(event.flow_style)
            if depth <= limits.FILE_DEPTH:
                self.fill(node, depth)
        if self.deepest > limits.FILE_DEPTH:
            raise Broken(start, TOO_DEEP)
        if self.size > limits.FILE_VALUES:
            most = f"{limits.FILE_VALUES:,}"
            raise Broken(start, f"Too many values: the limit is {most}, with aliases expanded.")
        node.size = self.size - before
        if not node.alias:
            if (tag := event.tag) and not tag.startswith("tag:yaml.org,2002:"):
                raise Broken(start, "Text that starts with “!” needs quotes around it.")
            if tag and tag.rpartition(":")[2] not in ("str", "int", "float", "bool", "map", "seq"):
                raise Broken(start, "This tag is not one that Tablekeep reads: remove it.")
            if event.anchor:
                self.anchors[event.anchor] = node, self.deepest - depth
        self.deepest = max(self.deepest, outer_deepest)
        return node

    def aliased(self, anchor: str, start: int, end: int, depth: int) -> YamlNode:
        if anchor not in self.anchors:
            hint = "If it is text, put quotes around it."
            raise Broken(start, f"“*{anchor}” names no anchor that ends above it. {hint}")
        original, height = self.anchors[anchor]
        node = copy(original)
        node.start, node.end, node.alias = start, end, True
        self.size += node.size
        self.deepest = depth + height
        return node

    def fill(self, node: YamlNode, depth: int) -> None:
        while not isinstance(event := self.next_event(), yaml.CollectionEndEvent):
            child = self.node(event, depth + 1)
            if node.kind == "map":
                if child.kind != "scalar":
                    raise Broken(child.start, "A key must be text. Put quotes around it.")
                node.keys.append(child)
                child = self.node(self.next_event(), depth + 1)
            node.items.append(child)
            if len(node.items) > limits.ENTRIES:
                most = f"{limits.ENTRIES:,}"
                raise Broken(node.start, f"A list or section may have {most} entries at most.")
        # A block's end event stands at whatever comes next, past any comments.
        node.end = event.end_mark.index if node.flow and event.end_mark else node.items[-1].end
