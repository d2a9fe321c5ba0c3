"""Sending a document to a printer, as the system's print dialog has set it up."""

from pathlib import Path

from PySide6.QtPrintSupport import QPrinter

from tablekeep_gui.features.printing import output
from tablekeep_gui.features.printing.documents import Printout
from tablekeep_gui.features.printing.job import Cancelled, Progress
from tablekeep_rules.errors import TablekeepError


def printer_for(document: Printout) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(document.title)
    printer.setCreator("Tablekeep")
    printer.setPageSize(output.page_size(document.pages[0].paper))
    return printer


def send(document: Printout, printer: QPrinter, progress: Progress) -> int:
    """Gives the number of pages printed."""
    ranges = printer.pageRanges()
    numbered = enumerate(document.pages, 1)
    pages = [page for number, page in numbered if ranges.isEmpty() or ranges.contains(number)]
    if not pages:
        raise TablekeepError("The document has none of those pages.")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    if printer.outputFormat() == QPrinter.OutputFormat.PdfFormat and printer.outputFileName():
        # Qt's own "print to file" reports no failure, and leaves half a file behind.
        output.export(Printout(document.title, pages), Path(printer.outputFileName()), progress)
        return len(pages)
    if not printer.supportsMultipleCopies():
        pages *= printer.copyCount()

    def watch(done: int, total: int) -> None:
        try:
            progress(done, total)
        except Cancelled:
            printer.abort()
            raise

    printer.setFullPage(True)
    output.paint_pages(pages, printer, watch)
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise TablekeepError("The printer reported an error.")
    return len(pages)
