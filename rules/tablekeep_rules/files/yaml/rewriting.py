"""Saving into a file that a person has laid out, changing as little of it as possible."""

from collections.abc import Callable, Iterator
from typing import Any

import yaml

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files import migrations
from tablekeep_rules.files.storage.encoding import Decoded, decode
from tablekeep_rules.files.yaml.emit import Emitter, verbatim
from tablekeep_rules.files.yaml.layout import Edit, column_of, edited
from tablekeep_rules.files.yaml.matching import fingerprint
from tablekeep_rules.files.yaml.splice import Splicer
from tablekeep_rules.files.yaml.tree import Broken, YamlNode, parse

Reread = Callable[[str], Any]
_PASSES = 3


def rewrite(source: Decoded, data: Any, reread: Reread) -> tuple[bytes, bool]:
    """The new content, and False if some of the file's comments or layout may have been lost.

    `reread` gives a text's data. Each result is read back, and coarser ways tried in turn.
    """
    root, text = parse(source.text), source.text
    json = root.flow and all(key.style == '"' for key in root.keys)
    emit = Emitter(source.encoding, _indent_step(text, root), json)
    version = root.get("format")
    if not version or version.null or migrations.known_version(version.text) == migrations.FORMAT:
        for expanded, deep in ((False, True), (True, True), (True, False)):
            start = edited(text, _aliases(root)) if expanded else text
            if (spliced := _splice(start, data, reread, emit, deep)) is not None:
                return _encoded(spliced, source), deep
    return _encoded(emit.document(data), source), False


def _encoded(text: str, source: Decoded) -> bytes:
    """Windows-1252 can happen to be valid UTF-8, and would then be misread."""
    content = source.encode(text)
    return content if decode(content, "").text == text else text.encode()


def _splice(text: str, data: Any, reread: Reread, emit: Emitter, deep: bool) -> str | None:
    """A later pass mends what an earlier one changed by the way, such as an anchor's aliases."""
    wanted = fingerprint(data)
    try:
        for _ in range(_PASSES):
            if fingerprint(old := reread(text)) == wanted:
                return text
            text = edited(text, Splicer(text, emit, deep).inside(parse(text), old, data) or ())
    except (TablekeepError, Broken, yaml.YAMLError):
        pass
    return None


def _aliases(node: YamlNode) -> Iterator[Edit]:
    if node.alias:
        yield node.start, node.end, verbatim(node)
    else:
        for child in (*node.keys, *node.items):
            yield from _aliases(child)


def _indent_step(text: str, root: YamlNode) -> int:
    blocks = (n for n in root.items if n.keys and not (n.flow or n.alias))
    steps = (column_of(text, n.keys[0].start) - column_of(text, root.keys[0].start) for n in blocks)
    return next((step for step in steps if step > 0), 2)
