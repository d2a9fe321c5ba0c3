"""A game session's notes while they are being typed."""

from tablekeep_rules.files.campaign.sessions import Session
from tablekeep_rules.files.merge.text import keep_both
from tablekeep_rules.files.storage.disk import stamp

__all__ = ["Notes", "keep_both"]


class Notes:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._stamp = stamp(session.notes_file)
        self.text = self._filed = session.read_notes()
        """With what has been typed since the file was last read or written."""

    @property
    def unsaved(self) -> bool:
        return self.text != self._filed

    def catch_up(self) -> None:
        """Takes in what another editor has written. A file that is gone takes nothing away."""
        if (now := stamp(self.session.notes_file)) != self._stamp:
            theirs = self.session.read_notes()
            self.text = keep_both(self._filed, self.text, theirs) if theirs else self.text
            self._filed, self._stamp = theirs or self._filed, now

    def move_to(self, session: Session) -> None:
        """Saves them where their folder has moved to; whole, if their file did not come along."""
        self.session, self._stamp = session, None
        self._filed = self._filed if session.notes_file.exists() else ""
        self.save()

    def save(self) -> None:
        """What another editor wrote meanwhile is kept too, and comes into `text`."""
        self.catch_up()
        if self.unsaved:
            self.session.write_notes(self.text)
            self._filed, self._stamp = self.text, None
