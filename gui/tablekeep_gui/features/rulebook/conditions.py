"""The House rules dialog's page of conditions, and the form for one."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from tablekeep_gui.ui.controls import STRETCH, button, card, column, holding, label, row, set_rule
from tablekeep_gui.ui.fields.choices import Tick
from tablekeep_gui.ui.fields.effect_lines import effects_field
from tablekeep_gui.ui.fields.field import REQUIRED, Fields, Mistyped, changed
from tablekeep_gui.ui.fields.typed import Prose, names, word
from tablekeep_gui.ui.forms.fields_dialog import FieldsDialog
from tablekeep_gui.ui.theme import px
from tablekeep_rules.host.house_conditions import condition_text, condition_warnings, with_condition
from tablekeep_rules.host.house_rules import HouseRules
from tablekeep_rules.names import find, same, sort_key
from tablekeep_rules.ruleset.faults import names_in
from tablekeep_rules.ruleset.model import ConditionRule, Ruleset
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Sheet

_ABOUT = "A condition works the same whether you, an ability or an item give it."
_HOW = "Its effects apply while it is held. In a number, Tier stands for its stacks."


class ConditionsPage(QScrollArea):
    edited = Signal()

    def __init__(self, rules: HouseRules) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName("Conditions")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        set_rule(self, "C1")
        self._rules = rules
        self._fill()

    @property
    def _ruleset(self) -> Ruleset:
        return self._rules.worked_out()[0]

    def _fill(self) -> None:
        """One's own come first."""
        ruleset, base = self._ruleset, self._rules.base
        ordered = sorted(ruleset.conditions, key=lambda r: (r in base.conditions, sort_key(r.name)))
        self.adder = button("+ Add a condition", partial(self.edit, None), "quiet")
        about = label(_ABOUT, "muted", wrap=True)
        lines = (self._line(ruleset, rule) for rule in ordered)
        layout = column(row(about, self.adder, grow=about), *lines, STRETCH, spacing=6)
        if old := self.takeWidget():
            old.deleteLater()
        self.setWidget(card(layout, margin=12))

    def _line(self, ruleset: Ruleset, rule: ConditionRule) -> QWidget:
        name, inherited = rule.name, find(self._rules.base.conditions, rule.name)
        title = label(name, "bold" if rule != inherited else "", wrap=True)
        title.setFixedWidth(px(120))
        does = condition_text(ruleset, rule)
        words = rule.text.strip() if rule == inherited else ""
        about = label(words or does or rule.text.strip() or "Only tracked", "muted", wrap=True)
        tools = [button("Edit…", partial(self.edit, rule), "quiet", name=f"Edit {name}")]
        if rule != inherited:
            verb = "Reset" if inherited else "Remove"
            tools.insert(
                0, button(verb, partial(self._set, name, None), "quiet", name=f"{verb} {name}")
            )
        return holding(row(title, about, *tools, grow=about))

    def _set(self, name: str, rule: ConditionRule | None) -> None:
        self._rules.conditions[name] = rule
        self._fill()
        self.adder.setFocus()
        self.edited.emit()

    def edit(self, old: ConditionRule | None) -> FieldsDialog:
        ruleset, rule = self._ruleset, old or ConditionRule("")
        fields = _fields(ruleset, rule)
        if find(self._rules.base.conditions, rule.name):
            del fields["name"]  # the game's rules know it by that

        def save(form: FieldsDialog) -> None:
            new = changed(rule, fields)
            renamed = not same(new.name, rule.name)
            if renamed and ruleset.knows_condition(new.name):
                raise Mistyped(fields["name"], f"there is a {new.name} already.")
            form.confirm(condition_warnings(with_condition(ruleset, rule.name, None), new))
            if old and new.name != old.name:
                self._rules.conditions[old.name] = None
            self._set(new.name, new)

        title = rule.name or "New condition"
        return FieldsDialog(self, title, fields, save, verb="Done", note=_HOW, rule="C1", width=720)


def _fields(ruleset: Ruleset, rule: ConditionRule) -> Fields:
    others = [one.name for one in ruleset.conditions if one is not rule]
    dice = names_in(ruleset.attributes, ruleset.tiers, ruleset.skills)
    blank, shaking = Character(Sheet("A creature"), ruleset), "a roll as each turn ends, if any"
    return {
        "name": word("Name", rule.name, blank=REQUIRED),
        "text": Prose("Text", rule.text),
        "passive": effects_field("Effects", rule.passive, "an effect", blank),
        "defense": names("Shaken off with", rule.defense, dice, hint=shaking, short=True),
        "opposite": word(
            "Opposite", rule.opposite, others, hint="what cancels it, if anything", short=True
        ),
        "stacks": Tick("Comes in stacks", rule.stacks, "Stacks"),
        "decays": Tick("Loses 1 each round", rule.decays, "Fades"),
    }
