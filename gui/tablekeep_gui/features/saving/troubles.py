"""Saying what is not safe on disk, and offering a way out."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6 import QtWidgets
from PySide6.QtCore import Qt

from tablekeep_gui.features.saving import rescue
from tablekeep_gui.features.saving.messages import without_folder
from tablekeep_gui.shell.autosave import State
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import label, set_look, tip
from tablekeep_gui.ui.notices import Notice
from tablekeep_gui.ui.text import BOLD, whole_width
from tablekeep_rules.host.saving.kept_sheet import KeptSheet
from tablekeep_rules.table.core.state import Creature
from tablekeep_rules.wording import listed

_STATES: dict[State, str] = {"saved": "Saved", "saving": "Saving…", "failed": "Not saved"}
_STILL_TRYING = "Nothing is lost, and Tablekeep keeps trying."
_TITLES = {
    "unwritable": "{}'s sheet could not be saved. The old file is whole; your changes are here.",
    "missing": "{}'s file is gone. The sheet here is whole.",
    "broken": "{}'s file can no longer be read, so it is left alone. The sheet here is whole.",
}


def _vanished(path: Path) -> Path | None:
    """The outermost folder round the file that is not there."""
    return next((folder for folder in reversed(path.parents) if not folder.exists()), None)


class Troubles:
    def __init__(self, window: Window) -> None:
        self._window, self._store = window, window.store
        self._autosave, self._board = window.autosave, window.notices
        self.status = label(_STATES["saved"], "muted", name="Saving status")
        self._state: State = "saved"
        window.footer.addWidget(self.status)
        self._autosave.checked.connect(self.update)
        self._autosave.started.connect(self._show_saving)
        window.restyled.connect(self._fit)
        window.store.current_changed.connect(self._show_warnings)
        window.close_guards.append(self.may_close)
        window.may_leave = self.may_leave
        self._fit()

    def _fit(self) -> None:
        """So that the command bar keeps its width."""
        self.status.setMinimumWidth(max(whole_width(text, BOLD) for text in _STATES.values()) + 2)
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

    def _show_saving(self) -> None:
        if self._state == "saved":
            self._show_state("saving")

    def _show_state(self, state: State) -> None:
        self._state = state
        partly = state == "saved" and not self._store.keeper.holds_folder
        self.status.setText("Sheets saved" if partly else _STATES[state])
        set_look(self.status, "bad" if state == "failed" else "muted")

    def update(self) -> None:
        self._board.post("files", *islice(self._failures(), 3), *self._others())
        self._show_warnings()
        self._show_state(self._autosave.state)

    def _failures(self) -> Iterator[Notice]:
        """One notice for each cause, however much it keeps from being saved."""
        keeper, window = self._store.keeper, self._window
        lost = keeper.folder if keeper.lost else None
        if lost:
            yield self._lost_campaign(lost)
        gone: dict[Path, dict[int, Path]] = {}
        for creature, kept in keeper.with_files():
            if not kept.trouble or (lost and kept.path.is_relative_to(lost)):
                continue
            if folder := _vanished(kept.path):
                gone.setdefault(folder, {})[creature.id] = kept.path
            elif not keeper.awaits_rules(creature):
                yield self._trouble(creature, kept)
        for folder, sheets in gone.items():
            names = listed([keeper.creature(who).name for who in list(sheets)[:8]])
            actions = {
                "Find it…": partial(rescue.find_folder, window, folder, sheets),
                "Save somewhere else…": partial(rescue.save_all_in, window, folder, sheets),
            }
            title = f"The folder {folder.name} has moved or is gone. What is open here is whole."
            yield Notice(title, f"It was {folder}, and held {names}.", actions, dismissible=False)
        table = keeper.table_trouble if keeper.holds_folder else ""
        if not lost and (causes := [*filter(None, [table]), *self._autosave.failures.values()]):
            parts = ["the fight"] * bool(table) + ["the log, notes or a page"] * (
                len(causes) > bool(table)
            )
            ways: dict[str, Callable[[], object]] = {"Try again": self._autosave.save_now}
            if self._autosave.failures:
                ways["Save a copy…"] = partial(rescue.save_text, window)
            title = f"Saving {listed(parts)} has failed. {_STILL_TRYING}"
            yield Notice(title, "\n".join(causes), ways, dismissible=False)

    def _lost_campaign(self, folder: Path) -> Notice:
        actions = {
            "Find it…": partial(self._window.campaign_lost.emit, True),
            "Save somewhere else…": partial(self._window.campaign_lost.emit, False),
        }
        title = "The campaign's folder has moved or is gone. What is open here is whole."
        detail = f"It was {folder}. Nothing is saved until it is back, found, or saved elsewhere."
        return Notice(title, detail, actions, dismissible=False)

    def _trouble(self, creature: Creature, kept: KeptSheet) -> Notice:
        assert kept.trouble
        kind, who, window = kept.trouble.kind, creature.id, self._window
        actions: dict[str, Callable[[], object]] = {}
        if kept.trouble.by_sending:
            actions["Merge…"] = partial(self._merge_sending, who, kept.path)
            title = f"A sheet that was sent has replaced {creature.name}'s file."
            detail = "The sheet here is whole, and is saved again once the two are merged."
            return Notice(title, detail, actions, dismissible=False)
        if kind == "missing":
            actions["Find it…"] = partial(rescue.find_file, window, who)
        actions["Save somewhere else…"] = partial(rescue.save_as, window, who)
        if kind == "unwritable":
            actions["Try again"] = self._autosave.save_now
        else:
            title = "Save it there again" if kind == "missing" else "Replace it (keeps a backup)"
            actions[title] = partial(rescue.overwrite, window, who)
        detail = f"It was {kept.path}" if kind == "missing" else kept.trouble.message
        detail = without_folder(detail, kept.path) if kind == "broken" else detail
        return Notice(_TITLES[kind].format(creature.name), detail, actions, dismissible=False)

    def _merge_sending(self, who: int, path: Path) -> None:
        from tablekeep_gui.features.saving import hand_off

        hand_off.merge(self._window, who, path, partial(rescue.overwrite, self._window, who))

    def _others(self) -> Iterator[Notice]:
        keeper = self._store.keeper
        if keeper.table_trouble and not keeper.holds_folder:
            title = "The fight and the log in this window are not being remembered."
            yield Notice(title, keeper.table_trouble)
        if aside := keeper.damaged_table:
            title = "The saved fight was damaged, so the table starts afresh."
            yield Notice(title, f"Sheets are as they were last saved. The old file is now {aside}")
        campaign = self._window.campaign
        unread = [campaign.trouble if campaign else "", *keeper.ruleset_troubles]
        if not keeper.lost and (causes := list(dict.fromkeys(filter(None, unread)))):
            title = "The rules or the campaign's file cannot be read. Play goes on meanwhile."
            waiting = "Sheets that play by these rules are saved once they can be read."
            causes += [waiting] * bool(keeper.ruleset_troubles)
            detail = "\n".join(causes).replace(f"{keeper.folder}{os.sep}", "")
            yield Notice(title, detail)
        for creature, kept in keeper.with_files():
            if kept.conflicts:
                from tablekeep_rules.host.saving.changes import described

                both = (described(one, creature.character) for one in kept.conflicts)
                lines = (f"{c.title}: kept {c.mine:.80}; the file had {c.theirs:.80}" for c in both)
                title = f"{creature.name} was changed both here and in the file."
                hint = "File > Restore an earlier version has the file's side."
                yield Notice(title, "\n".join([*lines, hint]))

    def _show_warnings(self) -> None:
        current = self._store.current
        kept = self._store.keeper.kept.get(current.id) if current else None
        notices = []
        if kept and kept.file and kept.file.warnings:
            detail = without_folder("\n".join(map(str, kept.file.warnings)), kept.path)
            # A save can move the lines, which makes no warning a new one.
            gist = "\n".join(warning.message for warning in kept.file.warnings)
            title = f"{kept.path.name} may not say what its author meant."
            notices.append(Notice(title, detail, gist=gist))
        self._board.post("warnings", *notices)

    def may_leave(self) -> bool:
        self._autosave.save_now()
        keeper = self._store.keeper
        sheets = [creature for creature, _ in keeper.unsaved()]
        table = keeper.holds_folder and bool(keeper.table_trouble) and bool(self._store.table.round)
        names = [creature.name for creature in sheets[:8]] + ["the fight"] * table
        names += ["the log, notes or a page"] * bool(self._autosave.failures)
        if not (names or keeper.lost):
            return True
        kept = keeper.remembers_table and not (self._autosave.failures or keeper.lost)
        fate = "Tablekeep will try again when it next opens." if kept else "They would be lost."
        what = f"Changes to {listed(names)} could not be saved. {fate}"
        if keeper.lost:
            what = "The campaign's folder has moved or is gone. What is open here would be lost."
        can_save = bool(sheets or self._autosave.failures or keeper.lost)
        buttons = QtWidgets.QMessageBox.StandardButton
        offered = (buttons.Close if kept else buttons.Discard) | buttons.Cancel
        answer = QtWidgets.QMessageBox.warning(
            self._window,
            "Not saved",
            tip(what, "Save somewhere else?" * can_save),
            offered | buttons.Save if can_save else offered,
            buttons.Save if can_save else buttons.Cancel,
        )
        if answer != buttons.Save:
            return answer != buttons.Cancel
        if keeper.lost:
            self._window.campaign_lost.emit(False)
            return not self._store.keeper.lost
        saved = all(rescue.save_as(self._window, creature.id) for creature in sheets)
        return saved and (not self._autosave.failures or rescue.save_text(self._window))

    def may_close(self) -> bool:
        if leaves := self.may_leave():
            self._autosave.stop()
        return leaves
