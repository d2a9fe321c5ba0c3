"""Taking a house ruleset along to another folder."""

from pathlib import Path

from tablekeep_rules.files.rulesets import read_ruleset
from tablekeep_rules.files.storage.disk import free_path, read_file, write_file
from tablekeep_rules.files.storage.encoding import decode
from tablekeep_rules.files.yaml.emit import Emitter
from tablekeep_rules.files.yaml.layout import edited
from tablekeep_rules.files.yaml.tree import parse


def copy_ruleset(reference: str, folder: Path, target: Path) -> list[Path]:
    """The copy, then those of the files that it extends. Other files there are left alone."""
    copies: list[Path] = []
    for path in reversed(read_ruleset(reference, folder).paths):
        content = read_file(path)
        source = decode(content, str(path))
        if copies and (extends := parse(source.text).get("extends")):
            name = Emitter(source.encoding).text(copies[0].name, inside=True)
            content = source.encode(edited(source.text, [(extends.start, extends.end, name)]))
        copy = target / (path.name if path.suffix else f"{path.name}.yaml")
        if copy.exists() and read_file(copy) != content:
            copy = free_path(target, path.stem)
        if not copy.exists():
            write_file(copy, content)
        copies.insert(0, copy)
    return copies
