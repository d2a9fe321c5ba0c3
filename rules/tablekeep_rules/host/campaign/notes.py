"""A game session's notes while they are being typed."""

from tablekeep_rules.files.campaign.sessions import Session
from tablekeep_rules.files.merge.text import keep_both
from tablekeep_rules.files.storage.disk import stamp

__all__ = ["Notes", "keep_both"]


class Notes:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._stamp = stamp(session.notes_file)
        self.text = self._filed = self._read()
        """With what has been typed since the file was last read or written."""

    def _read(self) -> str:
        return self.session.read_notes().replace("\r\n", "\n")

    @property
    def unsaved(self) -> bool:
        return self.text != self._filed

    def catch_up(self) -> None:
        """Takes in what another editor has written. A file that is gone takes nothing away."""
        if (now := stamp(self.session.notes_file)) != self._stamp:
            theirs = self._read()
            self.text = keep_both(self._filed, self.text, theirs) if theirs else self.text
            self._filed, self._stamp = theirs or self._filed, now

    def move_to(self, session: Session) -> None:
        """Saves them where their folder has moved to; whole, if their file did not come along."""
        self.session, self._stamp = session, None
        self._filed = self._filed if session.notes_file.exists() else ""
        self.save()

    def save(self, typed: str | None = None) -> str:
        """Gives the notes as they now stand: what another editor wrote meanwhile is kept too."""
        self.text = self.text if typed is None else typed
        self.catch_up()
        if self.unsaved:
            self.session.write_notes(self.text)
            self._filed, self._stamp = self.text, None
        return self.text
