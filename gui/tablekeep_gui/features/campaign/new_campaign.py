"""Making a campaign's folder."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QCheckBox, QFileDialog, QFormLayout, QLineEdit

from tablekeep_gui.features.campaign.opening import seat_party, take_up
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import STRETCH, ComboBox, button, column, label, row
from tablekeep_gui.ui.forms.dialog import WorkDialog, may_quit
from tablekeep_rules.errors import Refusal, TablekeepError
from tablekeep_rules.host.campaign.campaign import folder_name, new_campaign
from tablekeep_rules.host.rulesets import BUNDLED, bundled_ruleset


class NewCampaign(WorkDialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self.setWindowTitle("New campaign")
        self.name = QLineEdit(placeholderText="The Salt Road", maxLength=120)
        self.name.setAccessibleName("Name")
        self.ruleset = ComboBox("Rules")
        for name in BUNDLED:
            self.ruleset.addItem(bundled_ruleset(name).title, name)
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        self.place = QLineEdit(str(window.settings.value("campaigns_folder", documents)))
        self.place.setAccessibleName("Keep it in")
        self.examples = QCheckBox("Example enemies, abilities, gear and an encounter")
        self.examples.setChecked(True)
        self.party = QCheckBox("An example party, ready to play")
        self.message = label(look="muted", wrap=True)
        self.create_button = button("Create", self._create, "primary")
        self.create_button.setDefault(True)
        form = QFormLayout()
        form.addRow(label("Name"), self.name)
        form.addRow(label("Rules"), self.ruleset)
        form.addRow(label("Keep it in"), row(self.place, button("Choose…", self._browse)))
        form.addRow(label("Start with"), column(self.examples, self.party))
        buttons = row(STRETCH, button("Cancel", self.discard), self.create_button)
        layout = column(form, self.message, STRETCH, self.problem, buttons, spacing=12)
        layout.setContentsMargins(16, 16, 16, 16)
        self.setLayout(layout)
        self.resize(min(theme.px(520), window.width()), theme.px(260))
        for field in (self.name, self.place):
            field.textChanged.connect(self._describe)
        self._describe()

    def _folder(self) -> Path:
        place = Path(os.path.expanduser(self.place.text().strip())).absolute()
        return place / folder_name(self.name.text())

    def _describe(self) -> None:
        self.message.setText(f"It will be a folder of plain files: {self._folder()}")
        self.grow()

    def _browse(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Keep it in", self.place.text()):
            self.place.setText(folder)

    def _create(self) -> None:
        folder, game = self._folder(), self.ruleset.currentData()
        examples, party = self.examples.isChecked(), self.party.isChecked()
        try:
            if not (may_quit(self._window, but=self) and self._window.may_leave()):
                raise Refusal("Settle what is unsaved at this table first.")
            campaign = new_campaign(folder, self.name.text(), game, examples=examples, party=party)
            take_up(self._window, campaign)
            seat_party(self._window, campaign)
        except TablekeepError as error:
            self.complain(str(error))
            return
        self._window.settings.setValue("campaigns_folder", str(folder.parent))
        self.accept()
        self._window.docks["Campaign"].reveal()
