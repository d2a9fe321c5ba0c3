"""What a sheet says about the creature as a whole: name, ruleset, portrait and the like."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from tablekeep_gui.features.sheet.editors.abilities import dice_names
from tablekeep_gui.shell.file_dialogs import ask_file
from tablekeep_gui.shell.picture_files import ask_picture, shrunk
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import STRETCH, allow, button, label, row
from tablekeep_gui.ui.fields.choices import Choice
from tablekeep_gui.ui.fields.field import REQUIRED, Compound, Fields, changes
from tablekeep_gui.ui.fields.typed import names, whole, word
from tablekeep_gui.ui.forms.fields_dialog import FieldsDialog
from tablekeep_gui.ui.portraits import thumbnail
from tablekeep_gui.ui.theme import px
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.rulesets import BUNDLED, bundled_ruleset, load_ruleset, ruleset_reference
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.headings import pool_text
from tablekeep_rules.sheet.model import KIND_TITLES
from tablekeep_rules.sheet.revising import new_warnings, under
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.editing.sheets import EditDetails


class PortraitField(Compound):
    def __init__(self, window: Window, initial: str) -> None:
        self._store, self._portrait, self._picture = window.store, initial, label(name="Portrait")
        self.choose = button("Choose a picture…", self._browse)
        self.clear = button("Remove", lambda: self._take(""))
        layout = row(self._picture, self.choose, self.clear, STRETCH)
        super().__init__("Portrait", initial, layout)
        self._picture.setFixedHeight(px(54))
        self._take(initial)

    def _browse(self) -> None:
        if path := ask_picture(self):
            self._store.attempt(lambda: self._take(shrunk(path)), self.choose)

    def _take(self, portrait: str) -> None:
        self._portrait = portrait
        self._picture.setPixmap(thumbnail(portrait, px(54), self.devicePixelRatioF()))
        self._picture.setVisible(bool(portrait))
        allow(self.clear, "" if portrait else "There is no portrait.")

    def value(self) -> Any:
        return self._portrait


class RulesetField(Compound):
    def __init__(self, character: Character, folder: Path) -> None:
        reference = character.sheet.ruleset
        titles = {name: bundled_ruleset(name).title for name in BUNDLED}
        titles.setdefault(reference, f"{character.ruleset.title} ({reference})")
        self._folder, self.choice = folder, Choice("Ruleset", titles, reference)
        self.browse = button("From a file…", self._browse)
        layout = row(self.choice, self.browse, grow=self.choice)
        super().__init__("Ruleset", reference, layout)

    def _browse(self) -> None:
        if path := ask_file(self, "Choose a ruleset", str(self._folder), "Rulesets (*.yaml *.yml)"):
            self.choice.set_value(ruleset_reference(path, self._folder))

    def value(self) -> Any:
        return self.choice.value()


def edit_details(window: Window, who: int, focus: str = "name") -> None:
    host, keeper = window.store.host, window.store.keeper
    character = host.table[who].character
    sheet, ruleset, path = character.sheet, character.ruleset, keeper.path_of(who)
    folder, points = path.parent if path else keeper.sheets_folder, ruleset.words.points
    usual = pool_text(ruleset.roles.defense)
    fields: Fields = {
        "name": word("Name", sheet.name, blank=REQUIRED),
        "alias": word("Alias", sheet.alias, hint="What the players call it until you reveal it"),
        "player": word("Player", sheet.player, short=True),
        "kind": Choice("Kind", KIND_TITLES, sheet.kind),
        "ruleset": RulesetField(character, folder),
        "training_limit": whole("Training Limit", sheet.training_limit, 1),
        "size": whole("Size", sheet.size, 0),
        "xp": whole(points[:1].upper() + points[1:], sheet.xp, 0),
        "frame": word("Frame", sheet.frame, (frame.name for frame in ruleset.frames), short=True),
        "defense": names("Usual defense", sheet.defense, dice_names(character), hint=usual),
        "portrait": PortraitField(window, sheet.portrait),
    }
    if sheet.kind == "pc" and not sheet.alias:
        del fields["alias"]

    def save(form: FieldsDialog) -> None:
        table, new = host.table, changes(fields)
        old = now = table[who].character
        what = ", ".join(fields[key].title for key in new)
        if reference := new.pop("ruleset", None):
            now = under(now, load_ruleset(reference, folder), reference)
        now = Character(replace(now.sheet, **new), now.ruleset)
        action = EditDetails(who, now, f"change {what}")
        if reason := why_not(table, action):
            raise Refusal(reason)
        form.confirm(new_warnings(old, now))
        host.perform(action)

    FieldsDialog(window, f"Edit {sheet.name}", fields, save, width=560).focus(focus)
