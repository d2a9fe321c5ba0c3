"""House rules being edited: what they would play as, what is wrong with them, and their file."""

from functools import partial
from pathlib import Path
from typing import Any

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.migrations import FORMAT
from tablekeep_rules.files.rulesets import (
    bundled_name,
    load_ruleset,
    ruleset_path,
    ruleset_reference,
)
from tablekeep_rules.files.schema.documents import read_data, write_data
from tablekeep_rules.files.storage.disk import data_folder, free_path
from tablekeep_rules.files.yaml.emit import Verbatim
from tablekeep_rules.files.yaml.tree import key_name
from tablekeep_rules.host.campaign.campaign import Campaign, point_creatures
from tablekeep_rules.host.host import Host
from tablekeep_rules.host.house_conditions import place_condition, with_condition
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.names import find
from tablekeep_rules.ruleset.faults import faults
from tablekeep_rules.ruleset.model import ConditionRule, Ruleset
from tablekeep_rules.ruleset.settings import NAME, Key, Setting, setting, with_setting
from tablekeep_rules.table.core.state import Creature

_SHORT = {"pools": "total", "values": "formula"}
"""The field that `Name: value` sets in each section."""


class HouseRules:
    def __init__(self, path: Path, game: str) -> None:
        """`game` is what a new file extends. A faulty file is refused, so never overwritten."""
        self.path, self.is_new = path, not path.exists()
        self.edits: dict[Key, Setting] = {}
        self.conditions: dict[str, ConditionRule | None] = {}
        """Those edited, by name. None goes back to the base's, or takes one's own away."""
        if self.is_new:
            self.base = load_ruleset(game, path.parent)
            self._saved = self.base
            self.edits[NAME] = "House rules"
        else:
            self._read()

    def _read(self) -> None:
        folder = self.path.parent
        self._saved = load_ruleset(ruleset_reference(self.path, folder), folder)
        data = read_data(self.path)
        extends = data.get(_spelling(data, "extends"))
        if not extends:
            raise TablekeepError(f"{self.path.name} extends no other ruleset. Edit it by hand.")
        self.base = load_ruleset(extends, folder)

    def __getitem__(self, key: Key) -> Setting:
        return self.edits.get(key, setting(self._saved, key))

    def changes(self) -> dict[Key, Setting]:
        """The settings that saving would alter, but for the name."""
        edits = self.edits.items()
        return {k: v for k, v in edits if k != NAME and v != setting(self._saved, k)}

    def take_settings(self, other: "HouseRules") -> None:
        """Each setting and condition that `other` changes, as far as this ruleset has it."""
        keys: list[Key] = [NAME, *(("options", name) for name in vars(self.base.options))]
        keys += (
            ("pools", pool.name, key) for pool in self.base.pools for key in ("total", "refills")
        )
        keys += (("values", value.name, "formula") for value in self.base.values)
        for key in keys:
            if other[key] != setting(other.base, key) and (len(key) < 3 or other[key] is not None):
                self.edits[key] = other[key]

        for rule in other.worked_out()[0].conditions:
            if rule not in other.base.conditions:
                self.conditions[rule.name] = rule

    def worked_out(self) -> tuple[Ruleset, dict[Key, str]]:
        """The ruleset with each edit that can be read, and what is wrong, by setting."""
        ruleset, problems = self._saved, {}
        for key, value in self.edits.items():
            try:
                ruleset = with_setting(ruleset, key, value)
            except TablekeepError as error:
                problems[key] = str(error)
        for name, rule in self.conditions.items():
            ruleset = with_condition(ruleset, name, rule or find(self.base.conditions, name))
        for fault in sorted(faults(ruleset), key=lambda fault: fault.warning):
            # A condition's futile formula cannot be mended here.
            if not fault.warning or (fault.reason and fault.path[0] != "conditions"):
                why = fault.reason if fault.warning else fault.message
                problems.setdefault(tuple(map(str, fault.path)), why)
        return ruleset, problems

    def save(self) -> Ruleset:
        """Changes only the edited settings in the file as it is now; the rest stays as typed."""
        exists = self.path.exists()
        if exists:
            self._read()
        elif not self.is_new:
            raise TablekeepError(f"{self.path} is gone. Put it back, or choose another file.")
        edits = self.edits.items()
        self.edits = {k: v for k, v in edits if len(k) < 3 or setting(self._saved, k)}
        if problems := self.worked_out()[1]:
            raise TablekeepError(next(iter(problems.values())))
        fresh = {"format": _word(FORMAT), "name": "", "extends": self.base.game}
        data: dict[str, Any] = read_data(self.path) if exists else fresh
        for key, value in self.edits.items():
            if key == NAME and _spelling(data, "title") in data and value != self._saved.name:
                data[_spelling(data, "title")] = value
            if value != setting(self._saved, key) or not exists:
                word = None if value == setting(self.base, key) else _word(value)
                _place(data, key, str(value) if key == NAME else word)
        for name, rule in self.conditions.items():
            place_condition(data, name, rule, self._saved, self.base)
        write_data(self.path, data)
        self.is_new, self.edits, self.conditions = False, {}, {}
        self._read()
        return self._saved


def _word(value: Setting) -> str:
    text = str(value)
    return text if isinstance(value, str) and not text.isdigit() else Verbatim(text.lower())


def _spelling(data: dict[str, Any], name: str) -> str:
    return next((typed for typed in data if key_name(typed) == key_name(name)), name)


def _place(data: dict[str, Any], key: Key, word: str | None, short: str = "") -> None:
    """Sets a key, or with None takes it out, along with any mapping that this empties."""
    name = _spelling(data, key[0])
    if len(key) == 1:
        new: Any = word
    else:
        old = data.get(name)
        was_short = bool(old) and isinstance(old, str)
        new = {short: old} if was_short else dict(old or {})
        _place(new, key[1:], word, _SHORT[key[0]] if len(key) == 3 else "")
        if was_short and list(new) == [short]:
            new = new[short]
    if new:
        data[name] = new
    else:
        data.pop(name, None)


def usual_file(keeper: Keeper, campaign: Campaign | None, creature: Creature | None) -> Path:
    """The house rules in play, or else a free name beside what they are for."""
    if campaign:
        return campaign.ruleset_file or free_path(campaign.folder, "house rules")
    if not creature:
        return free_path(data_folder(), "house rules")
    folder, reference = keeper.folder_of(creature), creature.sheet.ruleset
    if bundled_name(reference):
        return free_path(folder, "house rules")
    return ruleset_path(reference, folder)


def point_open_sheets(path: Path, host: Host, keeper: Keeper) -> list[str]:
    """For a table with no campaign. Gives a reason for each sheet left as it was."""
    ruleset = load_ruleset(ruleset_reference(path, path.parent), path.parent)
    return point_creatures(host, keeper, ruleset, partial(ruleset_reference, path))
