"""The one format version of every file, and the steps up from each earlier one."""

from collections.abc import Callable
from typing import Any

from tablekeep_rules.errors import TablekeepError

FORMAT = 1

MIGRATIONS: dict[int, Callable[[str, Any], Any]] = {}
"""By the version that each one reads. It takes the kind of file, such as "a sheet", and its
plain data, and gives the data of the next version."""


def migrate(what: str, data: Any, version: int) -> Any:
    for older in range(version, FORMAT):
        data = MIGRATIONS[older](what, data)
    return data


def known_version(typed: object) -> int:
    text = str(typed).strip().removesuffix(".0")
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
        raise TablekeepError(f"format: “{text[:20]}” is not a format version. Write {FORMAT}.")
    if int(text) > FORMAT:
        raise TablekeepError(
            f"This file has format {int(text)}, from a newer Tablekeep; this one reads up to "
            f"format {FORMAT}. Update Tablekeep to open it."
        )
    return int(text)
