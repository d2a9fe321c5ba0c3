"""A game session's notes while they are being typed."""

from tablekeep_rules.files.campaign_sessions import Session

_DIVIDER = "\n\n--- Changed elsewhere meanwhile ---\n\n"


class Notes:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.text = self._read()
        """As last read or written."""

    def _read(self) -> str:
        return self.session.read_notes().replace("\r\n", "\n")

    def save(self, typed: str) -> str:
        """Gives the notes as they now stand: what another editor wrote meanwhile is kept too."""
        theirs = self._read()
        if typed == self.text:
            self.text = theirs or typed
            return self.text
        if theirs not in (self.text, typed, ""):
            typed += _DIVIDER + theirs.removeprefix(self.text).strip("\n")
        self.session.write_notes(typed)
        self.text = typed
        return typed
