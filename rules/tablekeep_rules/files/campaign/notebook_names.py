"""What creatures, encounters and library entries were called, for the links that still say so."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.campaign.notebook import NOTEBOOK, link_key
from tablekeep_rules.files.storage import disk
from tablekeep_rules.names import plain

_FILE = f"{NOTEBOOK}/.former-names.json"
_MOST = 2_000


def stem_key(name: str) -> str:
    """The same for "Herbwife's satchel" and for herbwifes-satchel."""
    return re.sub(r"[\W_]+", "", plain(name))


def former_names(home: Path) -> dict[str, str]:
    """By each name's `link_key`, the file's path from `home`."""
    with suppress(TablekeepError, ValueError, AttributeError, RecursionError):
        kept = json.loads(disk.read_file(disk.inside(home, _FILE)))
        return {name: file for name, file in kept.items() if isinstance(file, str)}
    return {}


def note_former_name(home: Path, path: Path, name: str) -> None:
    """One that the file's own name spells needs no note, as links also go by that."""
    if stem_key(name) == stem_key(path.stem) or not os.path.isdir(home / NOTEBOOK):
        return
    known, file = former_names(home), disk.relative_text(path, home)
    if path.is_relative_to(home) and known.get(link_key(name)) != file:
        names = dict([*known.items(), (link_key(name), file)][-_MOST:])
        with suppress(TablekeepError):  # such a link then shows that it leads nowhere
            disk.write_text(disk.inside(home, _FILE), json.dumps(names, indent=1))
