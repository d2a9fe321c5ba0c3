"""Keeping the links to a creature whose sheet is given another name at the table."""

from pathlib import Path

from tablekeep_rules.host.host import Change


def note_renamed(home: Path | None, change: Change) -> None:
    before, after = change.before.creatures, change.after.creatures
    for who in change.touched:
        old, new = before.get(who), after.get(who)
        if home and old and new and new.source and old.sheet.name != new.sheet.name:
            from tablekeep_rules.files.campaign.notebook_names import note_former_name

            note_former_name(home, Path(new.source), old.sheet.name)
