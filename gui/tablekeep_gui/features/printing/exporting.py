"""Asking for a PDF's file, and exporting a sheet with no preview."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.printing import output
from tablekeep_gui.features.printing.choices import usual_job
from tablekeep_gui.features.printing.documents import Printout, has_spent, lay_out
from tablekeep_gui.features.printing.job import Job
from tablekeep_gui.shell.file_dialogs import ask_export
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.notices import Notice
from tablekeep_rules.host.disk import safe_name
from tablekeep_rules.table.core.state import Creature
from tablekeep_rules.wording import count

_POOLS = "exported pools"


def ask_for_pdf(window: Window, title: str, parent: QWidget | None = None) -> Path | None:
    name = safe_name(title) or "Tablekeep"
    return ask_export(window, "Export PDF", f"{name}.pdf", "PDF files (*.pdf)", parent)


def confirm_export(window: Window, document: Printout, path: Path) -> None:
    window.say(f"Exported {count(len(document.pages), 'page')} to {path}")
    if document.warning:
        window.notices.answer("export", Notice(f"{path.name} has gaps.", document.warning))


def export_sheet(window: Window, creature: Creature) -> None:
    """With full pools, on the paper last chosen in the preview. Raises TablekeepError.

    If that hides anything spent, a notice offers to write the same file as things stand.
    """
    if not (path := ask_for_pdf(window, creature.character.name)):
        return

    def write(job: Job) -> None:
        document = lay_out(job)
        output.export(document, path)
        window.notices.post(_POOLS)
        confirm_export(window, document, path)

    job = usual_job(window, creature)
    write(job)
    if has_spent(creature.character):
        spent = replace(job, full_pools=False)
        detail = "To have what is spent crossed off already, export it again."
        actions = {"Export as they stand": lambda: window.store.attempt(lambda: write(spent))}
        window.notices.post(
            _POOLS,
            Notice(f"{path.name} shows every pool full, with nothing spent.", detail, actions),
        )
