"""An attack, from the weapon to the roll (K1, K2, K5-K8)."""

from dataclasses import replace

from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from tablekeep_gui.rolling.form import Form, Reader, by_the_app
from tablekeep_gui.rolling.odds import Chance
from tablekeep_gui.rolling.parts import FoldingRow
from tablekeep_gui.rolling.side_editor import SideEditor
from tablekeep_gui.rolling.weapon_box import WeaponBox, remembered_pool
from tablekeep_gui.store import Store
from tablekeep_gui.widgets.basics import ComboBox, button, label, row, set_rule, toggle
from tablekeep_gui.widgets.numbers import NarrowNumberEdit
from tablekeep_rules.dice.odds import chance_to_win, distribution
from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.ruleset.units import distance_text
from tablekeep_rules.table.attacks import Attack, plan_attack
from tablekeep_rules.table.lone_attack import AttackElsewhere
from tablekeep_rules.table.state import Creature, Table
from tablekeep_rules.wording import percent

_SELF_SETTING = ("attack", "defense", "item")


def likely_target(table: Table, attacker: Creature, selected: tuple[int, ...]) -> int | None:
    """The last target while it stands, else one selected, else the first opponent standing."""
    others = (table[who] for who in table.order or table.creatures)
    opponents = [other.id for other in others if other.is_pc != attacker.is_pc]
    if attacker.last_attack and attacker.last_target is None:
        opponents = [who for who in opponents if who in table.order]
    for who in (attacker.last_target, *selected, *opponents):
        other = table.creatures.get(who) if who else None
        if other and other is not attacker and not other.character.out_cold:
            return who
    return attacker.last_target if attacker.last_target in table.creatures else None


def _line(*items: QWidget | QLayout) -> QWidget:
    line = QWidget()
    line.setLayout(FoldingRow(*items))
    return line


class AttackForm(Form):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "K1")
        self.attacker = SideEditor(self, "Attacker", "The usual", (*_SELF_SETTING, "distance"))
        self.weapon = WeaponBox()
        self.attacker.header.addWidget(self.weapon)
        # Up here it leaves a weapon's three nodes room on one line.
        self.attacker.header.addWidget(self.attacker.extras.ticks)
        self.distance, self.range = QLineEdit(), label(look="muted")
        self.distance.setAccessibleName("Distance")
        self.distance.setPlaceholderText("in range")
        self._shooting = _line(row(label("Distance"), self.distance), self.range)
        set_rule(self._shooting, "K8")
        self.target = SideEditor(
            self, "Target", "The usual", (*_SELF_SETTING, "off-hand"), "Somebody not at the table"
        )
        self.defend = toggle("Defend", "The target defends.")
        self.counter = toggle("Counter", "The target attacks instead, and whoever wins hits.")
        set_rule(self.counter, "K2")
        self.target.header.addLayout(row(self.defend, self.counter, spacing=4))
        self.elsewhere, self.defense = QLineEdit(), NarrowNumberEdit("Their defense's result", "?")
        self.elsewhere.setAccessibleName("The target's name")
        self.elsewhere.setPlaceholderText("Who (optional)")
        self._absent = _line(self.elsewhere, row(label("Defense"), self.defense))
        self.stray = ComboBox("The d2 for a shot into a grapple")
        self.stray.addItems(["The app rolls the d2", "d2 shows 1: the ally", "d2 shows 2"])
        set_rule(self.stray, "K5")
        self.chance = Chance()
        self.distract = button("Distract…", look="quiet")
        self.grapple = button("Grapple…", look="quiet")
        self.odds = [self.chance]
        self.arrange(
            *(self.attacker, self._shooting, self.target, self._absent, self.stray, self.chance),
            below=row(self.distract, self.grapple, None),
        )
        self.attacker.creature.chosen.connect(self.begin)
        self.target.creature.chosen.connect(self._choose_target)
        self.weapon.chosen.connect(self._choose_weapon)
        self.defend.clicked.connect(lambda: self._choose_answer(False))
        self.counter.clicked.connect(lambda: self._choose_answer(True))
        for side in (self.attacker, self.target):
            side.extras.changed.connect(self.refresh)
        for field in (self.distance, self.defense):
            field.textChanged.connect(self.refresh)
            field.returnPressed.connect(self.roll)
        self.rolled.connect(self._after_roll)

    def begin(self, who: int) -> None:
        self.aim(who)
        self.refresh()

    def aim(self, who: int | None) -> None:
        """Takes up the creature's last weapon and target, in a plain situation."""
        table = self.store.table
        creature = None if who is None else table[who]
        self.attacker.who = who
        self.attacker.extras.clear()
        self.attacker.dice.clear()
        self.attacker.fill(table, remembered_pool(creature) if creature else ())
        self._set_target(likely_target(table, creature, self.store.selected) if creature else None)

    def _set_target(self, who: int | None) -> None:
        self.target.who = who
        for field in (self.distance, self.defense):
            field.blockSignals(True)
            field.clear()
            field.blockSignals(False)
        self._set_answer(False)

    def _set_answer(self, counter: bool) -> None:
        self.defend.setChecked(not counter)
        self.counter.setChecked(counter)
        self.target.extras.clear()
        self.target.dice.clear()
        if self.target.who is not None:
            target = self.store.table[self.target.who]
            names = remembered_pool(target) if counter else target.character.usual_defense
            self.target.extras.set_character(target.character, names)

    def _choose_target(self, who: int | None) -> None:
        self._set_target(who)
        self.refresh()

    def _choose_answer(self, counter: bool) -> None:
        self._set_answer(counter)
        self.refresh()

    def _choose_weapon(self, names: tuple[str, ...], off_hand: bool) -> None:
        self.attacker.fill(self.store.table, names)
        situation = self.attacker.extras.situation()
        words = situation.words | {"off-hand"} if off_hand else situation.words - {"off-hand"}
        self.attacker.extras.ticks.edit(replace(situation, words=words))

    def _after_roll(self) -> None:
        self.stray.setCurrentIndex(0)
        self.defense.clear()
        if self.attacker.who is not None and "off-hand" in self.attacker.extras.situation():
            self._choose_weapon(remembered_pool(self.store.table[self.attacker.who]), False)

    def fill(self) -> None:
        table, attacker, target = self.store.table, self.attacker, self.target
        if attacker.who is None or attacker.who not in table.creatures:
            self.aim(table.active if table.active in table.creatures else self.store.current_id)
        elif target.who is not None and target.who not in table.creatures:
            self._set_target(likely_target(table, table[attacker.who], ()))
        attacker.fill(table)
        target.fill(table)
        situation, present = attacker.extras.situation(), target.who is not None
        self.weapon.offer(table, attacker.who, attacker.extras.names(), "off-hand" in situation)
        weapon, reach = self.weapon.gear, ""
        if attacker.who and weapon and weapon.range and self._has(attacker, Mechanic.SHOOTING):
            reach = f"range {distance_text(weapon.range, table[attacker.who].ruleset.units)}"
        self.range.setText(reach)
        self._shooting.setVisible(bool(reach))
        for choice in (self.defend, self.counter):
            choice.setVisible(self._has(target, Mechanic.COUNTER))
        target.extras.setVisible(present)
        target.dice.setVisible(present and self.real.isChecked())
        self._absent.setVisible(not present)
        self.stray.setVisible(self.real.isChecked() and "into-grapple" in situation)
        self.distract.setVisible(self._has(attacker, Mechanic.DISTRACTION))
        self.grapple.setVisible(self._has(attacker, Mechanic.GRAPPLING))

    def _has(self, side: SideEditor, mechanic: Mechanic) -> bool:
        return side.who is not None and self.store.table[side.who].ruleset.has(mechanic)

    def weigh(self) -> None:
        attack, table = self.action(by_the_app), self.store.table
        if isinstance(attack, Attack):
            rolls = [plan.roll for plan in attack.plans(table)]
            self.attacker.show_roll(rolls[0])
            self.target.show_roll(rolls[1])
            struck = f"{percent(chance_to_win(rolls, 1))} to be hit" if attack.counter else ""
            self.chance.show_chance(chance_to_win(rolls), "to hit", struck)
            return
        roll = plan_attack(table, attack.attacker).roll
        self.attacker.show_roll(roll)
        self.target.bearing.hide()
        if (chance := attack.chance(table)) is None:
            self.chance.show_average(distribution(roll), "no defense is typed")
        else:
            self.chance.show_chance(chance, "to beat it")

    def action(self, read: Reader) -> Attack | AttackElsewhere:
        if self.attacker.who is None:
            raise Refusal("Open a sheet, or make a character, to attack with them.")
        side = self.attacker.side(read)
        distance = "" if self._shooting.isHidden() else self.distance.text().strip()
        situation = replace(side.situation, distance=distance)
        side = replace(side, names=self.weapon.shortened(side.names), situation=situation)
        stray = None if self.stray.isHidden() else self.stray.currentIndex() or None
        secret = self.secret.isChecked()
        if self.target.who is None:
            name = self.elsewhere.text().strip()
            return AttackElsewhere(side, name, self.defense.value(), stray, secret)
        return Attack(side, self.target.side(read), self.counter.isChecked(), stray, secret)
