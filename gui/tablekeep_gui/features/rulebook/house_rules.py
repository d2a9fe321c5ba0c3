"""The House rules dialog."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFileDialog, QLineEdit

from tablekeep_gui.features.rulebook.house_form import HouseForm, change_text
from tablekeep_gui.shell.rulesets_in_play import ruleset_in_play
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import (
    STRETCH,
    ComboBox,
    allow,
    button,
    column,
    label,
    row,
    say,
    set_look,
    tip,
)
from tablekeep_gui.ui.forms.dialog import WorkDialog
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.house_rules import HouseRules, point_open_sheets, usual_file
from tablekeep_rules.host.rulesets import BUNDLED, bundled_ruleset
from tablekeep_rules.ruleset.settings import NAME

_ABOUT = "“Our default” fills a gap in our sources. If your rulebook says otherwise, correct it."
_MOST_LEFT = 6


def open_house_rules(window: Window) -> None:
    def begin() -> None:
        file = usual_file(window.store.keeper, window.campaign, window.store.current)
        rules = HouseRules(file, _usual_game(window))
        HouseRulesDialog(window, rules).show()

    shown = [one for one in window.findChildren(HouseRulesDialog) if one.isVisible()]
    if shown:
        shown[0].raise_()
        shown[0].activateWindow()
    else:
        window.store.attempt(begin)


def _usual_game(window: Window) -> str:
    ruleset = window.campaign.ruleset if window.campaign else ruleset_in_play(window)
    return ruleset.game or BUNDLED[0]


class HouseRulesDialog(WorkDialog):
    def __init__(self, window: Window, rules: HouseRules) -> None:
        super().__init__(window)
        self.setWindowTitle("House rules")
        self._window, self.rules = window, rules
        self.name = QLineEdit()
        self.name.setAccessibleName("Name")
        self.game = ComboBox("Based on")
        self.game.setMinimumWidth(theme.px(140))
        for name in BUNDLED:
            self.game.addItem(bundled_ruleset(name).title, name)
        self.file = label(look="muted")
        whose = "the campaign and its sheets" if window.campaign else "the open sheets"
        self.adopt = QCheckBox(f"Use these rules for {whose}")
        self.adopt.setChecked(True)
        self.adopt.setAccessibleName(self.adopt.text())
        self.status = label(wrap=True)
        self.status.setMargin(4)
        self.save = button("Save", self._save, "primary")
        self.close_button = button("Cancel", self.discard)

        self._holder = column()
        layout = column(
            label("House rules", "title"),
            label(_ABOUT, "muted", wrap=True),
            row(label("Name"), self.name, label("Based on"), self.game),
            spacing=8,
        )
        layout.addLayout(self._holder, 1)
        layout.addLayout(
            row(self.file, button("Another file…", self._ask_for_file, "quiet"), STRETCH)
        )
        layout.addWidget(self.status)
        layout.addWidget(self.problem)
        layout.addLayout(row(self.adopt, STRETCH, self.close_button, self.save))
        layout.setContentsMargins(16, 14, 16, 14)
        self.setLayout(layout)
        room = self.screen().availableSize()
        self.resize(min(theme.px(760), room.width()), min(theme.px(680), room.height() - 60))

        self.name.textEdited.connect(self._rename)
        self.game.activated.connect(self._rebase)
        window.store.folder_changed.connect(self.discard)
        self._show(rules)

    def work(self) -> object:
        return self.name.text(), self.rules.changes()

    def use_file(self, path: Path) -> None:
        """An existing ruleset is opened. A new name takes the settings made so far."""
        try:
            rules = HouseRules(path, self.game.currentData())
        except TablekeepError as error:
            self._say(str(error).splitlines()[0], "bad")
            return
        if rules.is_new:
            rules.take_settings(self.rules)
        self._show(rules)

    def _show(self, rules: HouseRules) -> None:
        self.rules, current = rules, self._window.store.current
        if old := self.findChild(HouseForm):
            old.setParent(None)
            old.deleteLater()
        fits = current and current.ruleset.game == rules.base.game
        self.form = HouseForm(rules, current.character if current and fits else None)
        self.form.edited.connect(self._review)
        self._holder.addWidget(self.form)
        self.setTabOrder(self.game, self.form)
        self.name.setText(str(rules[NAME]))
        self.game.setCurrentIndex(self.game.findData(rules.base.game))
        fixed = "A campaign stays with its game." if self._window.campaign else ""
        allow(self.game, fixed or ("" if rules.is_new else "The file has settled that."))
        self.file.setText(f"{'New file' if rules.is_new else 'File'}: {rules.path.name[:60]}")
        self.file.setToolTip(tip(str(rules.path)))
        self.withdraw_complaint()
        if not rules.is_new:
            self.mark_saved()
        self._review()

    def _rename(self) -> None:
        self.rules.edits[NAME] = self.name.text().strip()
        self._review()

    def _rebase(self) -> None:
        if self.game.currentData() != self.rules.base.game:
            self.use_file(self.rules.path)

    def _review(self) -> None:
        ruleset, problems = self.rules.worked_out()
        self.form.review(ruleset, problems)
        first = next((f"{key[1]}: {why}" if key[1:] else why for key, why in problems.items()), "")
        allow(self.save, first)
        self._say(first, "bad")
        self.close_button.setText("Cancel")

    def _say(self, words: str, look: str) -> None:
        say(self.status, words)
        set_look(self.status, look)

    def _ask_for_file(self) -> None:
        start = str(self.rules.path)
        chooser = QFileDialog(self, "House rules file", start, "Rulesets (*.yaml *.yml)")
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)
        chooser.setLabelText(QFileDialog.DialogLabel.Accept, "Use")
        chooser.setDefaultSuffix("yaml")
        chooser.accepted.connect(lambda: self.use_file(Path(chooser.selectedFiles()[0])))
        chooser.finished.connect(chooser.deleteLater)
        chooser.open()

    def _save(self) -> None:
        changes = "; ".join(change_text(*change) for change in self.rules.changes().items())
        try:
            self.rules.save()
            left = self._put_in_play()
        except TablekeepError as error:
            self._say(str(error).splitlines()[0], "bad")
            return
        saved = f"House rules saved in {self.rules.path.name}"
        self._window.store.host.note(f"{saved}. {changes}" if changes else saved)
        if not left:
            self.accept()
            return
        self._show(self.rules)
        more = f" And {len(left) - _MOST_LEFT} more." if len(left) > _MOST_LEFT else ""
        reasons = " ".join(reason.splitlines()[0] for reason in left[:_MOST_LEFT])
        self._say(f"Saved. These keep their own rules: {reasons}{more}", "warning")
        self.close_button.setText("Close")

    def _put_in_play(self) -> list[str]:
        """Sheets that already name the file follow it, whatever is ticked."""
        store, campaign, path = self._window.store, self._window.campaign, self.rules.path
        store.keeper.refresh()
        if not campaign:
            return (
                point_open_sheets(path, store.host, store.keeper) if self.adopt.isChecked() else []
            )
        left = []
        if self.adopt.isChecked() or path == campaign.ruleset_file:
            left = campaign.adopt_ruleset(path, store.host, store.keeper, self.adopt.isChecked())
        self._window.campaign_changed.emit()
        return left
