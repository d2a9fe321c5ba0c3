"""What is done in the middle of an evening: a quick enemy, and an award."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QListWidgetItem

from tablekeep_gui.features.campaign.shelves import shelves_of
from tablekeep_gui.shell.log_book import log_book
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import SpinBox
from tablekeep_gui.ui.forms.popover import Popover
from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.campaign.encounters import quick_enemy
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.editing.advancement import Award
from tablekeep_rules.table.turns.roster import Add

Checked = Qt.CheckState.Checked


class _Form(Popover):
    def spin(self, name: str, least: int, most: int, value: int, unset: str = "") -> SpinBox:
        box = self.add(SpinBox(name, least, most, value))
        box.setSpecialValueText(unset)
        box.valueChanged.connect(self.refresh)
        return box

    def line(self, name: str, hint: str = "") -> QLineEdit:
        field = QLineEdit(placeholderText=hint, maxLength=120)
        field.setAccessibleName(name)
        return self.add(field)

    def tick(self, text: str, checked: bool = False) -> QCheckBox:
        box = QCheckBox(text)
        box.setChecked(checked)
        return self.add(box)


class QuickEnemy(_Form):
    def __init__(self, window: Window) -> None:
        super().__init__(window, "Add", "R9")
        self._ruleset = ruleset = shelves_of(window).ruleset
        self.name = self.line("Name", "Enemy")
        self.count = self.spin("How many", 1, limits.COPIES, 1)
        nodes = ruleset.has(Mechanic.NODES)
        self.rank = self.spin("Every rank" if nodes else "Every Tier", 0, limits.RANK, 1)
        self.health = self.spin(ruleset.roles.health, 0, limits.NUMBER, 0, "by the formula")
        self.damage = self.spin("Weapon damage", 0, limits.DAMAGE_DICE, 1 if nodes else 3)
        worn = ruleset.has(Mechanic.ARMOUR)
        self.armour = self.spin("Armour", 0, limits.RANK, 0) if worn else None
        self.simple = self.tick("Simple: throws no dice", True)
        self.shared = self.tick(f"They share one {ruleset.words.initiative}", True)
        self.hidden = self.tick("Hidden from the players")

    def title(self) -> str:
        return "Add a quick enemy"

    def _character(self) -> Character:
        return quick_enemy(
            self._ruleset,
            shelves_of(self.main).ruleset_reference,
            self.name.text(),
            rank=self.rank.value(),
            health=self.health.value(),
            damage=self.damage.value(),
            armour=self.armour.value() if self.armour else 0,
            simple=self.simple.isChecked(),
        )

    def action(self) -> Action:
        hidden, shared = self.hidden.isChecked(), self.shared.isChecked()
        return Add(self._character(), "", self.count.value(), None, hidden, shared, numbered=False)

    def foresee(self, action: Action) -> str:
        character, roles = self._character(), self._ruleset.roles
        pools = (character.pool(name) for name in (roles.health, roles.energy))
        return (
            ", ".join(f"{pool.name} {pool.total}" for pool in pools if pool) + ". It has no file."
        )


class AwardPoints(_Form):
    def __init__(self, window: Window) -> None:
        super().__init__(window, "Award", "A1")
        self._points = shelves_of(window).ruleset.words.points
        self.points = self.spin("Each gets", 1, limits.NUMBER, 1)
        session = log_book(window).session_log.session
        self.reason = self.line("For", session.name if session.number else "Play")
        self.who = QListWidget()
        self.who.setAccessibleName("To")
        for creature in (c for c in self.table.playing.values() if c.is_pc):
            item = QListWidgetItem(creature.name, self.who)
            item.setData(Qt.ItemDataRole.UserRole, creature.id)
            item.setCheckState(Checked)
        self.who.setFixedHeight(theme.px(22) * min(self.who.count(), 6) + 8)
        self.add(self.who)

    def title(self) -> str:
        return f"Award {self._points}"

    def action(self) -> Action:
        items = (self.who.item(row) for row in range(self.who.count()))
        who = [
            item.data(Qt.ItemDataRole.UserRole) for item in items if item.checkState() == Checked
        ]
        if not who:
            raise Refusal("Tick who gets them.")
        reason = self.reason.text().strip() or self.reason.placeholderText()
        return Award(tuple(who), self.points.value(), reason, date.today().isoformat())
