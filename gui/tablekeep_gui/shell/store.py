"""The host with Qt signals, and what the person has picked in the window."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tablekeep_gui.shell.command import Command
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.host import Change, Host, empty_table
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.sheet.renaming import renamings
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.core.step import Action


class Store(QObject):
    changed = Signal(object)
    """A `Change`, after every action, undo and reload."""
    refused = Signal(str, object)
    """The reason, and the widget to show it beside, if any."""
    current_changed = Signal()
    """Another sheet, or none, is in front."""
    sheet_wanted = Signal()
    """Somebody has asked for a sheet, which a page or the party may be covering."""
    stash_wanted = Signal()
    """Somebody has asked for the stash's sheet, which the party's view shows."""
    selection_changed = Signal()
    selection_clicked = Signal()
    """A click in the order has ended, and has taken the focus there."""
    picks_changed = Signal(int)
    """That creature's pool of picked nodes has changed."""
    folder_changed = Signal()
    """There is a new `keeper` and a new table, as after opening a campaign."""

    def __init__(self, folder: Path | None, seed: int | None = None) -> None:
        super().__init__()
        self.host = Host(seed)
        self.keeper = Keeper(self.host, folder)
        self.current_id: int | None = None
        self.selected: tuple[int, ...] = ()
        self._picks: dict[int, tuple[str, ...]] = {}
        self._following = False
        self.host.listeners.append(self._on_change)

    @property
    def table(self) -> Table:
        return self.host.table

    @property
    def current(self) -> Creature | None:
        """The creature whose sheet is in front."""
        return None if self.current_id is None else self.table.creatures.get(self.current_id)

    @property
    def subjects(self) -> tuple[int, ...]:
        """Whom a command is for: those selected in the sequence, else the sheet in front."""
        return self.selected or ((self.current.id,) if self.current else ())

    def attempt(self, run: Callable[[], object], near: QWidget | None = None) -> bool:
        """Runs anything that may be refused, and shows the reason beside `near` if it is."""
        try:
            run()
        except TablekeepError as error:
            self.refused.emit(str(error), near)
            return False
        return True

    def perform(self, action: Action, near: QWidget | None = None) -> bool:
        return self.attempt(lambda: self.host.perform(action), near)

    def run(self, command: Command, near: QWidget | None = None) -> None:
        """Every command goes through here, whatever asked for it."""
        if reason := command.why_not():
            self.refused.emit(reason, near)
        else:
            self.attempt(command.run, near)

    def command(self, title: str, action: Action | Callable[[], Action], keys: str = "") -> Command:
        """Performs an action at once, and is greyed whenever the rules would refuse it."""

        def made() -> Action:
            return action if isinstance(action, Action) else action()

        return Command(
            title, lambda: self.host.perform(made()), keys, lambda: why_not(self.table, made())
        )

    def perform_and_follow(self, action: Action, near: QWidget | None = None) -> bool:
        """Also brings the sheet of whoever then has the turn to the front, in the same repaint."""
        self._following = True
        try:
            return self.perform(action, near)
        finally:
            self._following = False

    def show(self, who: int | None) -> None:
        """Brings a creature's sheet to the front."""
        if (one := self.table.creatures.get(who or 0)) and self.table.is_stash(one):
            self.stash_wanted.emit()
            return
        if who is not None and who not in self.selected:
            self.select(())
        if who != self.current_id:
            self.current_id = who
            self.current_changed.emit()
        if who is not None:
            self.sheet_wanted.emit()

    def select(self, who: Sequence[int]) -> None:
        if tuple(who) != self.selected:
            self.selected = tuple(who)
            self.selection_changed.emit()

    def picks(self, who: int) -> tuple[str, ...]:
        """The names clicked on a creature's sheet, to be rolled."""
        return self._picks.get(who, ())

    def set_picks(self, who: int, names: Sequence[str]) -> None:
        if tuple(names) != self.picks(who):
            self._picks[who] = tuple(names)
            self.picks_changed.emit(who)

    def toggle_pick(self, who: int, name: str) -> None:
        picks = self.picks(who)
        self.set_picks(who, [n for n in picks if n != name] if name in picks else [*picks, name])

    def move_to(self, folder: Path, sheets_folder: Path | None = None) -> None:
        """Leaves this table as it was last saved, and resumes the one kept in `folder`."""
        self.keeper.release()
        self._picks.clear()
        self.host.restore(empty_table())
        self.keeper = Keeper(self.host, folder)
        self.keeper.sheets_folder = sheets_folder or self.keeper.sheets_folder
        self.keeper.resume()
        self.folder_changed.emit()

    def _on_change(self, change: Change) -> None:
        creatures = change.after.creatures
        was_following = change.cause in ("undo", "redo") and self.current_id == change.before.active
        turned = change.after.active != change.before.active
        active = change.after.active if self._following or (was_following and turned) else None
        selected = () if active else tuple(who for who in self.selected if who in creatures)
        lost_selection, self.selected = selected != self.selected, selected
        for creature in change.departed:
            self._picks.pop(creature.id, None)
        for who in self._picks.keys() & change.touched & change.before.creatures.keys():
            if renaming := renamings(change.before[who].character, creatures[who].character):
                self._picks[who] = renaming.roll(self._picks[who])
        front = self.current_id
        if active or front not in creatures:
            sheets = (who for who in creatures if not change.after.is_stash(creatures[who]))
            self.current_id = active or next(sheets, None)
        moved = self.current_id != front
        self.changed.emit(change)
        if moved:
            self.current_changed.emit()
        if lost_selection:
            self.selection_changed.emit()
