"""A journal's lines as rows."""

from tablekeep_gui.shell.log_view import LineModel
from tablekeep_rules.host.campaign.journal import Journal, LogFilter


class LogModel(LineModel):
    def __init__(self, journal: Journal) -> None:
        super().__init__()
        self.show(journal, LogFilter())

    def show(self, journal: Journal, log_filter: LogFilter) -> None:
        self.journal, self.log_filter = journal, log_filter
        self._start, self._end = journal.start, journal.end
        self.reset_rows(log_filter.sift(journal.lines))

    def catch_up(self) -> None:
        """Takes in what the journal has gained at either end."""
        journal = self.journal
        if journal.start > self._start:
            self.show(journal, self.log_filter)
            return
        earlier = journal.lines[: self._start - journal.start]
        later = journal.lines[self._end - journal.start :]
        self._start, self._end = journal.start, journal.end
        self.insert_rows(0, self.log_filter.sift(earlier))
        self.insert_rows(len(self.rows), self.log_filter.sift(later))
