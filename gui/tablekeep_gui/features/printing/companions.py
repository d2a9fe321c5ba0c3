"""The names of a sheet's companions, which only their own files know. No Qt here."""

from collections.abc import Callable
from pathlib import Path, PurePosixPath

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.sheet.character import Character


def companion_names(
    character: Character, file: Path | None = None, read: Callable[[Path], str] | None = None
) -> tuple[str, ...]:
    """`file` is the character's own. One that cannot be read goes by the name of its file."""

    def name(link: PurePosixPath) -> str:
        try:
            return read(file.parent / link) if file and read else link.stem
        except TablekeepError:
            return link.stem

    return tuple(name(PurePosixPath(one.replace("\\", "/"))) for one in character.sheet.companions)
