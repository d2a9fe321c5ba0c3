"""Asking where an export should go."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QWidget

from tablekeep_gui.shell.file_dialogs import ask_save
from tablekeep_gui.shell.window import Window
from tablekeep_rules.host.disk import data_folder

_LAST = "export_folder"


def documents_folder() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)


def _usual_folder(window: Window) -> Path:
    """Where the last one went, else beside what is open; nobody looks in the data folder."""
    store, hidden = window.store, data_folder().resolve()
    sheet = store.keeper.path_of(store.current.id) if store.current else None
    beside = window.campaign.folder if window.campaign else sheet and sheet.parent
    choices = (
        window.settings.value(_LAST),
        beside if beside and not beside.is_relative_to(hidden) else None,
        documents_folder(),
    )
    folders = (Path(str(choice)) for choice in choices if choice)
    return next((folder for folder in folders if folder.is_dir()), Path.home())


def ask_export(
    window: Window, title: str, name: str, kinds: str, parent: QWidget | None = None
) -> Path | None:
    start = str(_usual_folder(window) / name)
    if path := ask_save(window, title, start, kinds, parent):
        window.settings.setValue(_LAST, str(path.parent))
    return path
