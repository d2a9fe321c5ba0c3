"""Asking for a PDF's file, and exporting a sheet with no preview."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.printing import output
from tablekeep_gui.features.printing.choices import usual_job
from tablekeep_gui.features.printing.documents import Printout, lay_out
from tablekeep_gui.shell.file_dialogs import ask_export
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.notices import Notice
from tablekeep_rules.host.disk import safe_name
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.wording import count


def ask_for_pdf(window: Window, title: str, parent: QWidget | None = None) -> Path | None:
    name = safe_name(title) or "Tablekeep"
    return ask_export(window, "Export PDF", f"{name}.pdf", "PDF files (*.pdf)", parent)


def confirm_export(window: Window, document: Printout, path: Path) -> None:
    window.say(f"Exported {count(len(document.pages), 'page')} to {path}")
    if document.warning:
        window.notices.answer("export", Notice(f"{path.name} has gaps.", document.warning))


def export_sheet(window: Window, character: Character) -> None:
    """On the paper last chosen in the preview. Raises TablekeepError."""
    if path := ask_for_pdf(window, character.name):
        document = lay_out(usual_job(window, character))
        output.export(document, path)
        confirm_export(window, document, path)
