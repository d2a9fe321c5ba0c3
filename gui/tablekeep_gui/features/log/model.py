"""A journal's lines as rows."""

from datetime import datetime

from tablekeep_gui.ui.controls import tip
from tablekeep_gui.ui.lists.model import ListModel, Role
from tablekeep_rules.host.campaign.journal import Journal, LogFilter
from tablekeep_rules.host.log import Line


def marks(line: Line) -> str:
    """What is said after a line's own text."""
    return " · secret" * line.event.secret + " · undone" * line.undone


def _tip(line: Line) -> str:
    when = f"{datetime.fromtimestamp(line.time):%Y-%m-%d %H:%M}"
    when += f", round {line.event.round}" if line.event.round else ""
    return tip(when, "Click to read the rule behind it." if line.event.rule else "")


class LogModel(ListModel[Line]):
    def __init__(self, journal: Journal) -> None:
        super().__init__(
            {Role.DisplayRole: lambda line: line.event.text + marks(line), Role.ToolTipRole: _tip}
        )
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
