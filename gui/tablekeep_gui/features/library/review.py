"""The sheets that differ from the library, each to update or to leave."""

from collections.abc import Iterator

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.changes_view import ChangesView, cell
from tablekeep_gui.ui.controls import (
    STRETCH,
    button,
    column,
    label,
    note,
    offer,
    row,
    say,
    timer,
    tip,
)
from tablekeep_gui.ui.fields.choices import is_ticked, set_ticked
from tablekeep_gui.ui.forms.dialog import Dialog
from tablekeep_gui.ui.notices import Notice
from tablekeep_gui.ui.slices import Slices
from tablekeep_rules.host.campaign.takers import Proposal, Search
from tablekeep_rules.host.campaign.updating import Updating
from tablekeep_rules.wording import count

_NOTE = 3
_KEPT = "Each keeps its Level, its count and its Lock's choice."
_MOST_LINES, _MOST_LETTERS = 30, 1500
_MOST_UNREAD, _MOST_MEASURED = 3, 100
_PROGRESS_MILLISECONDS = 200


class UpdateReview(Dialog):
    closes_with_table = True

    def __init__(self, window: Window, search: Search) -> None:
        super().__init__(window, "Update sheets from the library")
        self._window, self._search = window, search
        self.proposals: list[Proposal] = []
        """In the order of the rows."""
        self._listed = self._urgent = 0
        self._updating: Updating | None = None

        self.summary, self.unread = label(wrap=True), note("refusal")
        self.view = ChangesView(["Sheet", "Entry", "What would change", "Note"])
        self._tickers = self.view.tick_buttons()
        self.cancel = button("Cancel", self.reject)
        self.apply_button = button("", self._apply, "primary")
        buttons = row(*self._tickers, STRETCH, self.cancel, self.apply_button)
        self.arrange_large(column(self.summary, self.view, self.unread, buttons, spacing=10), 1000)
        self.apply_button.setDefault(True)
        self._share_width()
        self.view.hideColumn(_NOTE)
        self.slices = Slices(self, self._after_slice)
        self._progress = timer(self, _PROGRESS_MILLISECONDS, self._show)
        recount = timer(self, 0, self._show)
        self.view.rows.itemChanged.connect(lambda: recount.start())
        self.finished.connect(self.slices.stop)
        self.slices.start(search.steps())
        self._show()

    def _share_width(self) -> None:
        header = self.view.header()
        header.setStretchLastSection(False)
        for place, share in {0: 0.19, 1: 0.15, _NOTE: 0.22}.items():
            header.setSectionResizeMode(place, QHeaderView.ResizeMode.Interactive)
            header.resizeSection(place, round(self.width() * share))

    def work(self) -> object:
        """Ticks are not worth asking about."""
        return ()

    def _add_row(self, proposal: Proposal) -> None:
        """What the library has changed goes above what is only a sheet's own."""
        changes = cell("\n".join(proposal.changes) or "Nothing", _MOST_LINES, _MOST_LETTERS)
        items = [cell(proposal.taker.title), cell(proposal.item), changes, cell(proposal.note)]
        items[0].setToolTip(tip(proposal.taker.file))
        if proposal.possible:
            items[0].setCheckable(True)
            set_ticked(items[0], proposal.advised)
        is_bad = proposal.refusal or proposal.cause == "both"
        items[_NOTE].setForeground(QColor(theme.colours().bad if is_bad else theme.colours().muted))
        place = len(self.proposals) if proposal.cause == "sheet" else self._urgent
        self._urgent += proposal.cause != "sheet"
        self.proposals.insert(place, proposal)
        self.view.rows.insertRow(place, items)
        if len(self.proposals) == _MOST_MEASURED:  # scrolling by pixels measures every row
            self.view.setVerticalScrollMode(ChangesView.ScrollMode.ScrollPerItem)
        if proposal.note:
            self.view.showColumn(_NOTE)

    @property
    def ticked(self) -> list[Proposal]:
        rows = self.view.rows
        return [one for place, one in enumerate(self.proposals) if is_ticked(rows.item(place))]

    def _after_slice(self) -> None:
        if not self.slices.busy:
            self._show()
        elif not self._progress.isActive():
            self._progress.start()

    def _show(self) -> None:
        if self._updating:
            self.summary.setText(f"Updating… {count(len(self._updating.updated), 'sheet')} so far.")
            return
        search = self._search
        for proposals in search.found[self._listed :]:
            for proposal in proposals:
                self._add_row(proposal)
        self._listed = len(search.found)
        more = len(search.unread) - _MOST_UNREAD
        lines = [one.splitlines()[0][:200] for one in search.unread[:_MOST_UNREAD]]
        lines += [f"…and {more:,} more, which the Campaign dock marks."] * (more > 0)
        say(self.unread, "\n".join(["Not read, and left alone:", *lines]) if lines else "")
        if self.slices.busy:
            self.summary.setText(f"Looking through the sheets… {self._listed:,} so far differ.")
            offer(self.apply_button, "Update", "The sheets are still being read.")
            return
        self.summary.setText(f"{search.summary} {_KEPT}" if self.proposals else search.summary)
        if not self.view.currentIndex().isValid():
            self.view.setCurrentIndex(self.view.rows.index(0, 0))
        sheets = len({one.taker for one in self.ticked})
        words = f"Update {count(sheets, 'sheet')}" if sheets else "Update"
        offer(self.apply_button, words, "" if sheets else "Tick what to update first.")

    def _apply(self) -> None:
        self.summary.setText("Updating…")
        self._updating = Updating(self._window.store.keeper, self.ticked)
        for control in (self.view, *self._tickers, self.cancel, self.apply_button):
            control.setEnabled(False)
        self.slices.start(self._applying(self._updating))

    def _applying(self, updating: Updating) -> Iterator[None]:
        try:
            yield from updating.steps()
        finally:
            self._updating = None
        if updating.updated:
            self._window.say(f"Updated {count(len(updating.updated), 'sheet')}. Undo takes it back")
        if updating.refused:
            title = f"{count(len(updating.refused), 'sheet')} could not be updated."
            self._window.notices.answer("not updated", Notice(title, "\n".join(updating.refused)))
        self.accept()

    def may_quit(self) -> bool:
        """An update that has begun is finished, so that it is one undo step."""
        if self._updating:
            self.slices.finish()
        return True

    def reject(self) -> None:
        if not self._updating:
            super().reject()

    def finish(self) -> None:
        if self.may_quit() and self.isVisible():
            self.discard()
