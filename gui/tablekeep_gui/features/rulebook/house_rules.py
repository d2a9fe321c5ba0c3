"""The House rules dialog."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from tablekeep_gui.features.rulebook.house_form import HouseForm, change_text
from tablekeep_gui.shell.rulesets_in_play import ruleset_in_play
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import STRETCH, allow, button, column, label, row, say, tip
from tablekeep_gui.ui.fields.choices import Choice, Tick
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_gui.ui.forms.dialog import Dialog, bring_up
from tablekeep_gui.ui.forms.fields_dialog import FieldsDialog
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.house_rules import HouseRules, point_open_sheets, usual_file
from tablekeep_rules.host.rulesets import BUNDLED, bundled_ruleset
from tablekeep_rules.ruleset.settings import NAME

_ABOUT = "“Our default” fills a gap in our sources. If your rulebook says otherwise, correct it."
_MOST_LEFT = 6


def open_house_rules(window: Window) -> None:
    def make() -> HouseRulesDialog:
        file = usual_file(window.store.keeper, window.campaign, window.store.current)
        return HouseRulesDialog(window, HouseRules(file, _usual_game(window)))

    bring_up(window, HouseRulesDialog, make)


def _usual_game(window: Window) -> str:
    ruleset = window.campaign.ruleset if window.campaign else ruleset_in_play(window)
    return ruleset.game or BUNDLED[0]


class HouseRulesDialog(Dialog):
    closes_with_table = True

    def __init__(self, window: Window, rules: HouseRules) -> None:
        super().__init__(window, "House rules")
        self._window, self.rules = window, rules
        self.name = Typed("Name")
        self.game = Choice("Based on", {name: bundled_ruleset(name).title for name in BUNDLED})
        self.game.setMinimumWidth(theme.px(140))
        self.file = label(look="muted")
        whose = "the campaign and its sheets" if window.campaign else "the open sheets"
        self.adopt = Tick(f"Use these rules for {whose}", True)
        self.status = label(wrap=True)
        self.status.setMargin(4)
        self.save_button = button("Save", self._save, "primary")
        self.close_button = button("Cancel", self.discard)

        self._holder = column()
        top = label("House rules", "title"), label(_ABOUT, "muted", wrap=True)
        basis = row(label("Name"), self.name, label("Based on"), self.game)
        file = row(self.file, button("Another file…", self._ask_for_file, "quiet"), STRETCH)
        buttons = row(self.adopt, STRETCH, self.close_button, self.save_button)
        parts = *top, basis, self._holder, file, self.status, self.problem, buttons
        self.arrange(column(*parts, spacing=8, grow=self._holder))
        room = self.screen().availableSize()
        self.resize(min(theme.px(760), room.width()), min(theme.px(680), room.height() - 60))

        self.name.textEdited.connect(self._rename)
        self.game.activated.connect(self._rebase)
        self._show(rules)

    def work(self) -> object:
        return self.name.text(), self.rules.changes(), dict(self.rules.conditions)

    def use_file(self, path: Path) -> None:
        """An existing ruleset is opened. A new name takes the settings made so far."""
        try:
            rules = HouseRules(path, self.game.value())
        except TablekeepError as error:
            say(self.status, str(error).splitlines()[0], "bad")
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
        self.game.set_value(rules.base.game)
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
        if self.game.value() != self.rules.base.game:
            self.use_file(self.rules.path)

    def _review(self) -> None:
        ruleset, problems = self.rules.worked_out()
        self.form.review(ruleset, problems)
        first = next((f"{key[1]}: {why}" if key[1:] else why for key, why in problems.items()), "")
        allow(self.save_button, first)
        say(self.status, first, "bad")
        self.close_button.setText("Cancel")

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
        if not all(form.may_quit() for form in self.findChildren(FieldsDialog) if form.isVisible()):
            return
        told = [change_text(*change) for change in self.rules.changes().items()]
        changes = "; ".join([*told, *(f"the condition {name}" for name in self.rules.conditions)])
        try:
            self.rules.save()
            left = self._put_in_play()
        except TablekeepError as error:
            say(self.status, str(error).splitlines()[0], "bad")
            return
        saved = f"House rules saved in {self.rules.path.name}"
        self._window.store.host.note(f"{saved}. {changes}" if changes else saved)
        if not left:
            self.accept()
            return
        self._show(self.rules)
        more = f" And {len(left) - _MOST_LEFT} more." if len(left) > _MOST_LEFT else ""
        reasons = " ".join(reason.splitlines()[0] for reason in left[:_MOST_LEFT])
        say(self.status, f"Saved. These keep their own rules: {reasons}{more}", "warning")
        self.close_button.setText("Close")

    def _put_in_play(self) -> list[str]:
        """Sheets that already name the file follow it, whatever is ticked."""
        store, campaign, path = self._window.store, self._window.campaign, self.rules.path
        store.keeper.refresh()
        adopt, left = self.adopt.value(), []
        if not campaign:
            return point_open_sheets(path, store.host, store.keeper) if adopt else []
        if adopt or path == campaign.ruleset_file:
            left = campaign.adopt_ruleset(path, store.host, store.keeper, adopt)
        self._window.campaign_changed.emit()
        return left
