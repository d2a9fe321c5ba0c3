"""The names of a sheet's companions, which only their own files know. No Qt here."""

from collections.abc import Callable
from pathlib import Path

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.links import companion_path


def companion_names(
    character: Character, file: Path | None = None, read: Callable[[Path], str] | None = None
) -> tuple[str, ...]:
    """`file` is the character's own. One that cannot be read goes by the name of its file."""

    def name(path: Path) -> str:
        try:
            return read(path) if file and read else path.stem
        except TablekeepError:
            return path.stem

    folder = file.parent if file else Path()
    return tuple(name(companion_path(one, folder)) for one in character.sheet.companions)
