"""Restoring an earlier version of a sheet, and handing one to a player and back."""

from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale

from tablekeep_gui.features.saving.review import Review
from tablekeep_gui.shell.file_dialogs import ask_save, ask_sheets
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import ComboBox
from tablekeep_gui.ui.notices import Notice
from tablekeep_rules.errors import Refusal, TablekeepError
from tablekeep_rules.host.disk import file_stem
from tablekeep_rules.host.saving import hand_off
from tablekeep_rules.names import same
from tablekeep_rules.table.core.state import Creature
from tablekeep_rules.wording import listed


def restore(window: Window, creature: Creature) -> None:
    keeper, who = window.store.keeper, creature.id
    backups = hand_off.earlier_versions(keeper, who)
    if not backups:
        raise Refusal(f"{creature.name} has no earlier version yet. One is kept as it changes.")
    review = Review(window, who, f"Earlier versions of {creature.name}", "Then", "restore")
    versions = ComboBox("Version")
    for backup in backups:
        time = QDateTime.fromSecsSinceEpoch(int(backup.time.timestamp()))
        versions.addItem(f"As it was until {QLocale().toString(time, 'ddd d MMM yyyy, HH:mm:ss')}")

    def show(place: int) -> None:
        try:
            sheet = hand_off.version_of(keeper, who, backups[place].path)
        except TablekeepError as error:
            review.show_nothing(f"This version cannot be read.\n{error!s:.600}")
        else:
            review.compare(None, sheet, "Tick what to bring back. Undo takes it back again.")

    versions.currentIndexChanged.connect(show)
    review.add_above(versions)
    show(0)
    review.show()


def give(window: Window, creature: Creature) -> None:
    title, name = f"Give {creature.name} to a player", f"{file_stem(creature.name)}.yaml"
    if path := ask_save(window, title, name):
        written = hand_off.hand_out(window.store.keeper, creature.id, path)
        send = f"Send the player {listed([file.name for file in written])} from {path.parent}."
        hint = "When the sheet comes back, use File > Import a player's changes."
        window.notices.answer("hand-off", Notice(send, hint))


def take_back(window: Window, creature: Creature) -> None:
    paths = ask_sheets(window, f"Import changes to {creature.name}")
    if not paths:
        return
    try:
        review_return(window, creature, paths[0])
        window.notices.post("hand-off")
    except TablekeepError as error:
        notice = Notice(f"{paths[0].name} could not be imported.", str(error))
        window.notices.answer("hand-off", notice)


def review_return(window: Window, creature: Creature, path: Path) -> None:
    keeper, who = window.store.keeper, creature.id
    arrival = hand_off.returned(keeper, who, path)
    summary = "What the player changed since the sheet was handed out. Your own changes stay."
    if arrival.base is None:
        summary = "This sheet was not handed out from here, so every difference is listed."
    if not same(arrival.theirs.name, creature.name):
        summary = f"This is the sheet of {arrival.theirs.name}, not {creature.name}. {summary}"
    review = Review(window, who, f"Import changes to {creature.name}", "Player's", "import")
    review.after_applying = lambda: hand_off.accept_return(keeper, who, arrival)
    review.compare(arrival.base, arrival.theirs, summary)
    review.show()
