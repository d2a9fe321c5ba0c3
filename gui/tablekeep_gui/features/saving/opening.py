"""Opening sheets: from a dialog, from the recent ones, or dropped on the window."""

import json
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QDropEvent

from tablekeep_gui.features.saving.messages import without_folder
from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.file_dialogs import ask_sheets
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.notices import Notice
from tablekeep_rules.errors import TablekeepError

_RECENT = 12


class Opener(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._board = window, window.notices
        window.open_requested.connect(self.open)
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def ask(self) -> None:
        for path in ask_sheets(self._window, "Open sheets"):
            self._window.open_path(path)

    def _offers_merge(self, path: Path, group: str) -> bool:
        store = self._window.store
        if not any(one.source for one in store.table.creatures.values()):
            return False
        from tablekeep_rules.host.saving.arrivals import open_namesake

        if not (creature := open_namesake(store.keeper, path)):
            return False

        def merge() -> None:
            from tablekeep_gui.features.saving import hand_off

            self._board.post(group)
            hand_off.merge(self._window, creature.id, path)

        store.show(creature.id)
        actions = {"Merge…": merge, "Open it separately": lambda: self.open(path, True)}
        title = f"{path.name} is another version of {creature.name}, who is open already."
        self._board.answer(group, Notice(title, "Merging shows what differs first.", actions))
        return True

    def open(self, path: Path, separately: bool = False) -> None:
        store, group = self._window.store, f"open {path}"
        try:
            if not separately and self._offers_merge(path, group):
                return
            store.show(store.keeper.open(path))
        except TablekeepError as error:
            title = f"{path.name} could not be opened, and is left as it is."
            retry = {"Try again": partial(self.open, path, separately)}
            self._board.answer(group, Notice(title, without_folder(str(error), path), retry))
            return
        self._board.post(group)
        recent = dict.fromkeys([str(path.absolute()), *self._recent()])
        self._window.settings.setValue("recent_sheets", json.dumps(list(recent)[:_RECENT]))

    def _recent(self) -> list[str]:
        kept = str(self._window.settings.value("recent_sheets"))
        try:
            return [str(path) for path in json.loads(kept)]
        except (ValueError, TypeError):
            return []

    def recent(self) -> list[Command]:
        paths = map(Path, self._recent())
        return [Command(f"{one.name}  —  {one.parent}", partial(self.open, one)) for one in paths]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if paths:
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
        if event.type() == QEvent.Type.Drop:
            for path in paths:
                self._window.open_path(path)
        return bool(paths)
