"""Saying what is not safe on disk, and offering a way out."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6 import QtWidgets

from tablekeep_gui.keeping.autosave import Autosave
from tablekeep_gui.widgets.basics import label, set_look, tip
from tablekeep_gui.widgets.file_dialogs import ask_save
from tablekeep_gui.widgets.notices import Notice
from tablekeep_gui.window import Window
from tablekeep_rules.files.disk import file_stem
from tablekeep_rules.host.kept_sheet import KeptSheet
from tablekeep_rules.table.state import Creature
from tablekeep_rules.wording import listed

_TITLES = {
    "unwritable": "{}'s sheet could not be saved. The old file is whole; your changes are here.",
    "missing": "{}'s file is gone. The sheet here is whole.",
    "broken": "{}'s file can no longer be read, so it is left alone. The sheet here is whole.",
}


def without_folder(text: str, path: Path) -> str:
    return text.replace(f"{path.parent}{os.sep}", "")


class Troubles:
    def __init__(self, window: Window, autosave: Autosave) -> None:
        self._window, self._store = window, window.store
        self._autosave, self._board = autosave, window.notices
        self.status = label("Saved", "muted")
        self.status.setAccessibleName("Saving status")
        window.footer.addWidget(self.status)
        autosave.checked.connect(self.update)
        window.store.current_changed.connect(self._show_warnings)
        window.close_guards.append(self.may_close)

    def update(self) -> None:
        keeper = self._store.keeper
        troubled = [(creature, kept) for creature, kept in keeper.with_files() if kept.trouble]
        self._board.post("files", *(self._trouble(*one) for one in troubled[:3]), *self._others())
        self._show_warnings()
        failed = bool(troubled or (keeper.holds_folder and keeper.table_trouble))
        self.status.setText("Not saved" if failed else "Saved")
        set_look(self.status, "bad" if failed else "muted")
        self.status.setToolTip(tip("Every change is saved within a second." * (not failed)))

    def _trouble(self, creature: Creature, kept: KeptSheet) -> Notice:
        assert kept.trouble
        kind, who = kept.trouble.kind, creature.id
        actions: dict[str, Callable[[], object]] = {
            "Save somewhere else…": partial(self.save_elsewhere, who)
        }
        if kind == "unwritable":
            actions["Try again"] = self._autosave.save_now
        else:
            title = "Save it there again" if kind == "missing" else "Replace it (keeps a backup)"
            actions[title] = partial(self._overwrite, who)
        detail = f"It was {kept.path}" if kind == "missing" else kept.trouble.message
        detail = without_folder(detail, kept.path) if kind == "broken" else detail
        return Notice(_TITLES[kind].format(creature.name), detail, actions, dismissible=False)

    def _others(self) -> Iterator[Notice]:
        keeper = self._store.keeper
        if keeper.table_trouble:
            title = "The fight in this window is not being remembered."
            yield Notice(title, keeper.table_trouble, dismissible=not keeper.holds_folder)
        for trouble in keeper.ruleset_troubles:
            yield Notice(
                "A ruleset cannot be read. Play goes on by the last rules that could be.", trouble
            )
        for creature, kept in keeper.with_files():
            if kept.conflicts:
                from tablekeep_gui.keeping.changes import described

                changes = (described(one, creature.character) for one in kept.conflicts)
                lines = (
                    f"{c.title}: kept {c.mine:.80}; the file had {c.theirs:.80}" for c in changes
                )
                title = f"{creature.name} was changed both here and in the file."
                hint = "File > Restore an earlier version has the file's side."
                yield Notice(title, "\n".join([*lines, hint]))

    def _show_warnings(self) -> None:
        current = self._store.current
        kept = self._store.keeper.kept.get(current.id) if current else None
        notices = []
        if kept and kept.file and kept.file.warnings:
            detail = without_folder("\n".join(map(str, kept.file.warnings)), kept.path)
            notices.append(Notice(f"{kept.path.name} may not say what its author meant.", detail))
        self._board.post("warnings", *notices)

    def _overwrite(self, who: int) -> None:
        self._store.attempt(lambda: self._store.keeper.overwrite(who))
        self.update()

    def save_elsewhere(self, who: int) -> bool:
        keeper, window = self._store.keeper, self._window
        name = keeper.creature(who).name
        path = ask_save(window, window.settings, f"Save {name} as", f"{file_stem(name)}.yaml")
        saved = path is not None and self._store.attempt(lambda: keeper.save_as(who, path))
        self._autosave.save_now()
        return saved

    def may_close(self) -> bool:
        self._autosave.save_now()
        keeper = self._store.keeper
        unsaved = [creature for creature, _ in keeper.unsaved()]
        if unsaved and not self._settle(unsaved, keeper.remembers_table):
            return False
        self._autosave.stop()
        return True

    def _settle(self, unsaved: list[Creature], remembered: bool) -> bool:
        fate = (
            "Tablekeep will try again when it next opens." if remembered else "They would be lost."
        )
        names = listed([creature.name for creature in unsaved[:8]])
        buttons = QtWidgets.QMessageBox.StandardButton
        answer = QtWidgets.QMessageBox.warning(
            self._window,
            "Not saved",
            tip(f"Changes to {names} could not be saved. {fate}", "Save them somewhere else?"),
            buttons.Save | (buttons.Close if remembered else buttons.Discard) | buttons.Cancel,
            buttons.Save,
        )
        if answer == buttons.Save:
            return all(self.save_elsewhere(creature.id) for creature in unsaved)
        return answer != buttons.Cancel
