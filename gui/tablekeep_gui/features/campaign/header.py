"""The top of the Campaign dock: which campaign this is, and its game session."""

from PySide6.QtWidgets import QMenu, QWidget

from tablekeep_gui.shell import menus
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import STRETCH, button, card, column, label, note, row, set_rule
from tablekeep_gui.ui.flow import Flow


class CampaignHeader(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._book = window, window.log_book
        find = window.commands.find
        self.name, self.session = note("title"), label()
        hint = "New, open and rename a campaign"
        self.more = button("⋯", look="quiet", name="Campaign menu", hint=hint)
        menu = QMenu(self.more)
        menu.aboutToShow.connect(menu.clear)
        menu.aboutToShow.connect(lambda: window.commands.fill(menus.CAMPAIGNS, menu))
        self.more.setMenu(menu)
        self.new = button("New campaign…", find("New campaign…").trigger)
        self.open = button("Open…", find("Open a campaign…").trigger)
        hint = "Refills Luck, and begins a new log and new notes."
        self.start = button("Start session", find("Start a game session").trigger, hint=hint)
        self.award = button("Award…", find("Award points…").trigger)
        self.end = button("End", find("End the game session").trigger, name="End the game session")
        title = row(self.name, self.more, grow=self.name)
        self._strip = Flow(self.session, STRETCH, self.start, self.award, self.end, spacing=6)
        strip = card(column(self._strip), margin=7)
        set_rule(strip, "P4")
        self.setLayout(column(title, row(self.new, self.open), strip))
        window.campaign_changed.connect(self._refresh)
        self._book.sessions_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        campaign, session = self._window.campaign, self._book.session_log.session
        self.name.setText(campaign.name[:120] if campaign else "No campaign")
        for one in (self.new, self.open):
            one.setVisible(campaign is None)
        ended = f"Session {session.number} is over" if session.number else "No session yet"
        self.session.setText(f"Session {session.number}" if session.running else ended)
        self.start.setVisible(not session.running)
        self.award.setVisible(session.running)
        self.end.setVisible(session.running)
        self._strip.reflow()
