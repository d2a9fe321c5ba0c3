"""The House rules dialog's settings: a row for each, with its default and what is wrong."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QScrollArea, QTabWidget, QWidget

from tablekeep_gui.features.rulebook.conditions import ConditionsPage
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import button, card, label, set_look, set_rule, tip
from tablekeep_gui.ui.fields.choices import Choice
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_gui.ui.text import whole_width
from tablekeep_rules.host.house_rules import HouseRules
from tablekeep_rules.host.refills import REFILLS
from tablekeep_rules.host.rulebook.options import OPTIONS, Option, upkeep_by_rank
from tablekeep_rules.host.rulebook.summaries import STANDINGS, Standing, formula_standing, summaries
from tablekeep_rules.host.rulesets import bundled_ruleset
from tablekeep_rules.ruleset.formula import Formula, FormulaError
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.ruleset.settings import Key, Setting, drama_chance, setting
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Sheet
from tablekeep_rules.wording import number, percent

_WHEN: dict[Setting, str] = {when: words.title for when, words in REFILLS.items()}
_DEFAULTS: dict[Standing, str] = {"Book": "Book", "Site": "Site", "Ours": "Our default"}
_HOW = (
    "A formula may use attributes, skills, Tiers, other pools, Training Limit and size, with "
    "+ - * / ^, min, max, floor and ceil. Totals round down. When a pool refills is our default, "
    "except for Movement."
)


class HouseForm(QTabWidget):
    edited = Signal()

    def __init__(self, rules: HouseRules, example: Character | None) -> None:
        """Formulas are tried on `example`, or else on a new character."""
        super().__init__()
        self.setAccessibleName("House rules")
        self._rules, self._example = rules, example.sheet if example else Sheet("A new character")
        self._game = bundled_ruleset(rules.base.game) if rules.base.game else rules.base
        self.fields: dict[Key, Choice | Typed] = {}
        self.notes: dict[Key, QLabel] = {}
        self.marks: dict[Key, QLabel] = {}
        self.resets: dict[Key, QWidget] = {}
        self._rows: list[tuple[list[Key], Standing | None]] = []
        ruleset, _ = rules.worked_out()

        grid = self._page("Options", spacing=8)
        for option in OPTIONS.values():
            self._add_option(grid, option, ruleset)
        grid.setRowStretch(grid.rowCount(), 1)
        grid = self._page("Formulas", spacing=2)
        how = label(_HOW, "muted", wrap=True)
        how.setContentsMargins(0, 0, 0, theme.px(8))
        grid.addWidget(how, 0, 0, 1, 5)
        for pool in ruleset.pools:
            self._add_formula(grid, ("pools", pool.name, "total"), ("pools", pool.name, "refills"))
        for value in ruleset.values:
            self._add_formula(grid, ("values", value.name, "formula"))
        grid.setRowStretch(grid.rowCount(), 1)

        self.conditions = ConditionsPage(rules)
        self.conditions.edited.connect(self.edited)
        self.addTab(self.conditions, "Conditions")

    def _page(self, title: str, spacing: int) -> QGridLayout:
        grid, area = QGridLayout(), QScrollArea(widgetResizable=True)
        area.setAccessibleName(title)
        grid.setColumnStretch(1, 1)
        grid.setVerticalSpacing(theme.px(spacing))
        grid.setHorizontalSpacing(theme.px(8))
        area.setWidget(card(grid, margin=12))
        self.addTab(area, title)
        return grid

    def _field(self, key: Key, name: str, choices: dict[Setting, str], rule: str) -> QWidget:
        """With no choices, it is a formula."""

        def edited() -> None:
            self._rules.edits[key] = self.fields[key].value()
            self.edited.emit()

        field: Choice | Typed
        if choices:
            field = Choice(name, choices, self._rules[key])
            field.currentIndexChanged.connect(edited)
        else:
            field = Typed(name, str(self._rules[key]))
            field.textChanged.connect(edited)
        self.fields[key] = field
        set_rule(field, rule)
        return field

    def _add_option(self, grid: QGridLayout, option: Option, ruleset: Ruleset) -> None:
        rule = summaries()[option.rule]
        if not rule.holds(ruleset):
            return
        widget = self._field(option.place, option.title, option.choices, option.rule)
        parts = [part for part in rule.parts if part.option == option.key]
        widget.setToolTip(tip(*(part.text for part in parts)))
        grid.addWidget(widget, grid.rowCount(), 1, 1, 2)
        self._finish_row(grid, option.title, [option.place], parts[0].standing(self._game))

    def _add_formula(self, grid: QGridLayout, key: Key, refills: Key | None = None) -> None:
        name, at = key[1], grid.rowCount()
        formula = self._field(key, f"{name}: formula", {}, "G3")
        grid.addWidget(formula, at, 1, 1, 1 if refills else 2)
        if refills:
            when = self._field(refills, f"{name}: refills", _WHEN, "P4")
            when.setMinimumWidth(theme.px(116))
            grid.addWidget(when, at, 2)
        bundled = setting(self._game, key) is not None
        standing = formula_standing(name, self._game) if bundled else None
        self._finish_row(grid, name, [key, refills] if refills else [key], standing)

    def _finish_row(
        self, grid: QGridLayout, title: str, keys: list[Key], standing: Standing | None
    ) -> None:
        def reset() -> None:
            for key in keys:
                self.fields[key].set_value(setting(self._rules.base, key))
            self.fields[keys[0]].setFocus()

        at, key = grid.rowCount() - 1, keys[0]
        self._rows.append((keys, standing))
        self.marks[key] = mark = label()
        mark.setContentsMargins(6, 1, 6, 1)
        self.resets[key] = button("Reset", reset, "quiet", name=f"Reset {title}")
        self.notes[key] = label(wrap=True)
        grid.addWidget(label(title[:40]), at, 0)
        grid.addWidget(mark, at, 3, Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(self.resets[key], at, 4)
        grid.addWidget(self.notes[key], at + 1, 1, 1, 4)
        grid.setColumnMinimumWidth(3, whole_width(_DEFAULTS["Ours"], mark) + 14)
        grid.setColumnMinimumWidth(4, self.resets[key].sizeHint().width())

    def _mark(self, key: Key, as_bundled: Standing | None) -> None:
        mark = self.marks[key]
        standing = as_bundled if self._rules[key] == setting(self._game, key) else None
        mark.setText(_DEFAULTS[standing] if standing else "Yours")
        mark.setToolTip(tip(STANDINGS[standing] if standing else "Set by these house rules."))
        set_look(mark, {"Ours": "warning", None: "bold"}.get(standing, "muted"))

    def review(self, ruleset: Ruleset, problems: dict[Key, str]) -> None:
        """Shows each problem under its setting, and elsewhere what the setting comes to."""
        # With a formula that depends on itself, nothing can be worked out.
        example = None if problems else Character(self._example, ruleset)
        for keys, standing in self._rows:
            key = keys[0]
            problem = problems.get(key)
            words, look = (problem, "bad") if problem else _outcome(key, ruleset, example)
            self.notes[key].setText(words)
            self.notes[key].setVisible(bool(words) or len(key) == 3)
            set_look(self.notes[key], look)
            self.fields[key].setAccessibleDescription(words)
            self._mark(key, standing)
            base = self._rules.base
            changed = any(self._rules[one] != setting(base, one) for one in keys)
            self.resets[key].setVisible(changed and (len(key) < 3 or bool(setting(base, key))))
            self.resets[key].setToolTip(tip(f"Back to the setting of {base.title}"))


def change_text(key: Key, value: Setting) -> str:
    """For the log."""
    if option := next((one for one in OPTIONS.values() if one.place == key), None):
        return f"{option.title}: {option.choices.get(value, value)}"
    if key[-1] == "refills":
        return f"{key[1]} refills: {_WHEN[value].lower()}"
    return f"{key[1]} = {value}"


def _outcome(key: Key, ruleset: Ruleset, example: Character | None) -> tuple[str, str]:
    """Words, and their look."""
    if key == OPTIONS["drama_die"].place:
        if not (chance := drama_chance(ruleset.options.drama_die)):
            return "Drama never strikes.", "muted"
        often = f"1 roll in {number(1 / chance)} ({percent(chance)})"
        return f"Drama strikes on {often}: half of it good, half bad.", "muted"
    if key == OPTIONS["upkeep_limit"].place:
        return f"At ranks 0 to 4: {upkeep_by_rank(ruleset)}.", "muted"
    if len(key) < 3 or example is None:
        return "", "muted"
    try:
        Formula(str(setting(ruleset, key))).evaluate(example.amount)
    except FormulaError as error:
        return f"{error} For {example.name[:40]} it counts as 0.", "bold"
    return f"{example.name[:40]}: {number(example.amount(key[1]))}", "muted"
