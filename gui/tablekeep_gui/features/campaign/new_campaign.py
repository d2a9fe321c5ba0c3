"""Making a campaign's folder."""

import os
from pathlib import Path

from PySide6.QtWidgets import QFormLayout

from tablekeep_gui.features.campaign.opening import seat_party, take_up
from tablekeep_gui.shell.file_dialogs import ask_folder, documents_folder
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import STRETCH, button, column, label, row
from tablekeep_gui.ui.fields.choices import Choice, Tick
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_gui.ui.forms.dialog import Dialog, may_quit
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.campaign.campaign import folder_name, new_campaign
from tablekeep_rules.host.rulesets import BUNDLED, bundled_ruleset


class NewCampaign(Dialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window, "New campaign")
        self._window = window
        self.name = Typed("Name", hint="The Salt Road")
        self.name.setMaxLength(120)
        self.ruleset = Choice("Rules", {name: bundled_ruleset(name).title for name in BUNDLED})
        usual = window.settings.value("campaigns_folder", documents_folder())
        self.place = Typed("Keep it in", str(usual))
        self.place.end(False)
        self.examples = Tick("Example enemies, abilities, gear and an encounter", True)
        self.party = Tick("An example party, ready to play")
        self.message = label(look="muted", wrap=True)
        self.create_button = button("Create", self.submit, "primary")
        self.create_button.setDefault(True)
        form = QFormLayout()
        form.addRow(label("Name"), self.name)
        form.addRow(label("Rules"), self.ruleset)
        form.addRow(label("Keep it in"), row(self.place, button("Choose…", self._browse)))
        form.addRow(label("Start with"), column(self.examples, self.party))
        buttons = row(STRETCH, button("Cancel", self.discard), self.create_button)
        parts = form, self.message, STRETCH, self.problem, buttons
        self.arrange(column(*parts, spacing=12), (16,) * 4)
        self.resize(min(theme.px(520), window.width()), theme.px(260))
        for field in (self.name, self.place):
            field.textChanged.connect(self._describe)
        self._describe()

    def _folder(self) -> Path:
        return self._place() / folder_name(self.name.text())

    def _place(self) -> Path:
        return Path(os.path.expanduser(self.place.text().strip())).absolute()

    def _describe(self) -> None:
        self.message.setText(f"It will be a folder of plain files: {self._folder()}")
        self.grow()

    def _browse(self) -> None:
        if folder := ask_folder(self, "Keep it in", self._place()):
            self.place.setText(str(folder))

    def save(self) -> None:
        window, folder = self._window, self._folder()
        if not (may_quit(window, but=self) and window.may_leave()):
            raise Refusal("Settle what is unsaved at this table first.")
        name, game = self.name.text(), self.ruleset.value()
        examples, party = self.examples.value(), self.party.value()
        campaign = new_campaign(folder, name, game, examples=examples, party=party)
        take_up(window, campaign)
        seat_party(window, campaign)
        window.settings.setValue("campaigns_folder", str(folder.parent))

    def after_saving(self) -> None:
        self.accept()
        self._window.docks["Campaign"].reveal()
