"""An attack, from the weapon to the damage (K1, K2, K5-K8)."""

from dataclasses import replace

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from tablekeep_gui.features.rolling.aftermath import Aftermath
from tablekeep_gui.features.rolling.form import Reader, RollingForm, by_the_app
from tablekeep_gui.features.rolling.odds import Chance
from tablekeep_gui.features.rolling.parts import Readout
from tablekeep_gui.features.rolling.side_editor import OpposingSide, SideEditor, show_rolls
from tablekeep_gui.features.rolling.weapon_box import WeaponBox
from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import holding, label, row, set_rule, small_button, tip, toggle
from tablekeep_gui.ui.fields.choices import Choice
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_gui.ui.flow import FoldingRow
from tablekeep_rules.dice.odds import chance_to_win, distribution
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.host import Change
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.ruleset.units import distance_text
from tablekeep_rules.table.combat.aiming import likely_target
from tablekeep_rules.table.combat.attacks import (
    Attack,
    off_hand_weapons,
    plan_attack,
    remembered_pool,
)
from tablekeep_rules.table.combat.lone_attack import AttackElsewhere
from tablekeep_rules.wording import percent

HEIGHT = 276
"""Of every page of the Attack dock, so that their main buttons coincide."""

_NEITHER_SIDE = ("attack", "defense", "manifest", "item", "specialised", "off-hand")


class _Distance(Typed):
    def sizeHint(self) -> QSize:
        return QSize(theme.px(66), super().sizeHint().height())


class AttackForm(RollingForm):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "K1", HEIGHT)
        self._distances: dict[tuple[int | None, int | None], str] = {}
        """Of each attacker's last shot at each target."""
        self._rolling = self._target_chosen = False
        self._make_attacker()
        self._make_target()
        faces = ["The app rolls the d2", "d2 shows 1: the ally", "d2 shows 2"]
        self.stray = Choice("The d2 for a shot into a grapple", faces)
        set_rule(self.stray, "K5")
        self.dice_rows.addWidget(self.stray)
        self.chance, self.aftermath = Chance(), Aftermath(store)
        self.off_hand = small_button("Off-hand attack", self.take_off_hand)
        self._spare_hand = holding(row(self.off_hand, None))
        self.odds = [self.chance]
        readout = Readout(52, self.chance, self.hint, self._spare_hand)
        self.arrange(self.attacker, self.target, readout=readout, instead=self.aftermath)
        for side in (self.attacker, self.target):
            side.extras.changed.connect(self.resume)
            side.dice.field.textEdited.connect(self.resume)
        self.distance.textEdited.connect(self.resume)
        self.target.result.textEdited.connect(self.resume)
        self.aftermath.finished.connect(self._next_attack)
        self.aftermath.off_hand.clicked.connect(self.take_off_hand)
        self.rolled.connect(self._after_roll)
        store.folder_changed.connect(self._distances.clear)

    def _make_attacker(self) -> None:
        not_here = (*_NEITHER_SIDE, "mobility", "distance")
        self.attacker = SideEditor(self, "Attacker", "The usual", not_here)
        self.weapon = WeaponBox()
        self.attacker.header.addWidget(self.weapon)
        self.distract, self.grapple = small_button("Distract…"), small_button("Grapple…")
        # Down here it leaves a weapon's three nodes room on one line.
        ticks = self.attacker.extras.ticks
        others = row(self.distract, self.grapple, spacing=4)
        self.attacker.rows.addLayout(FoldingRow(row(ticks, None), others, spacing=3))
        self.attacker.rows.setContentsMargins(0, 0, 0, 6)
        self.attacker.creature.chosen.connect(self.begin)
        self.weapon.chosen.connect(self._choose_weapon)

    def _make_target(self) -> None:
        self.target = OpposingSide(self, "Target", "The usual", _NEITHER_SIDE, "defense")
        self._at, self.distance = label("at"), _Distance("Distance")
        self.distance.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        set_rule(self.distance, "K8")
        self.counter = toggle("Counter", "The target attacks instead of defending.")
        set_rule(self.counter, "K2")
        self.target.header.addLayout(row(self._at, self.distance, self.counter, spacing=4))
        self.target.creature.chosen.connect(self.choose_target)
        self.counter.clicked.connect(self._choose_answer)

    @property
    def main_button(self) -> QPushButton:
        return self.aftermath.main if self.aftermath.roll else self.go

    def submit(self) -> bool:
        """Enter does what the main button does."""
        if not self.aftermath.roll:
            return super().submit()
        self.aftermath.main.click()
        return True

    def awaited(self) -> QWidget | None:
        return None if self.aftermath.roll else super().awaited()

    def follow(self, change: Change) -> None:
        if self._rolling and change.cause == "action":
            self.aftermath.begin(change, (self.attacker.who, self.target.who))
        else:
            self.aftermath.follow(change)

    def save(self) -> None:
        self._rolling = True
        try:
            super().save()
        finally:
            self._rolling = False

    def begin(self, who: int) -> None:
        """Keeps whatever is set for an attack that this creature has not yet rolled."""
        if who != self.attacker.who or self.aftermath.roll:
            self.aim(who)
        else:
            selected = self.store.selected
            likely = likely_target(self.store.table, self.store.table[who], selected)
            if likely != self.target.who and (likely in selected or not self._target_chosen):
                self.set_target(likely)
        self.refresh()

    def aim(self, who: int | None) -> None:
        """Takes up the creature's last weapon and target, in a plain situation."""
        table = self.store.table
        creature = None if who is None else table[who]
        self.aftermath.roll = None
        self.attacker.seat(creature, remembered_pool(creature) if creature else ())
        self.counter.setChecked(False)
        self.distance.setModified(False)
        self.set_target(likely_target(table, creature, self.store.selected) if creature else None)

    def resume(self) -> None:
        """Any change to the attack puts its odds back in the place of the last one's outcome."""
        self.aftermath.roll = None
        self.refresh()

    def take_off_hand(self) -> None:
        who = self.attacker.who
        if who is not None and (ready := off_hand_weapons(self.store.table, who)):
            self.weapon.choose(ready[0], True)
            self.focus()

    def focus(self) -> None:
        (self.awaited() or self.main_button).setFocus()

    def set_target(self, who: int | None, chosen: bool = False) -> None:
        self.target.who, self._target_chosen = who, chosen
        self.target.result.setText("")
        if not self.distance.isModified():
            self.distance.setText(self._distances.get((self.attacker.who, who), ""))
        if not self._has(self.target, Mechanic.COUNTER):
            self.counter.setChecked(False)
        self._set_answer()

    def choose_target(self, who: int | None) -> None:
        self.set_target(who, chosen=True)
        self.resume()

    def _set_answer(self) -> None:
        target = None if self.target.who is None else self.store.table[self.target.who]
        if target and self.counter.isChecked():
            self.target.seat(target, remembered_pool(target))
        else:
            self.target.seat(target, target.character.usual_defense if target else ())

    def _choose_answer(self) -> None:
        self._set_answer()
        self.resume()

    def _choose_weapon(self, names: tuple[str, ...], off_hand: bool) -> None:
        self._arm(names, off_hand)
        self.resume()

    def _arm(self, names: tuple[str, ...], off_hand: bool) -> None:
        self.attacker.fill(self.store.table, names)
        situation = self.attacker.extras.situation()
        words = situation.words | {"off-hand"} if off_hand else situation.words - {"off-hand"}
        self.attacker.extras.ticks.set_situation(replace(situation, words=words))

    def _after_roll(self) -> None:
        who = self.attacker.who
        self._distances[who, self.target.who] = self.distance.text()
        self.distance.setModified(False)
        self.stray.setCurrentIndex(0)
        self.target.result.setText("")
        if who is not None and "off-hand" in self.attacker.extras.situation():
            self._arm(remembered_pool(self.store.table[who]), False)
            self.refresh()
        self.focus()

    def _next_attack(self) -> None:
        self.aim(self.attacker.who)
        self.refresh()
        self.focus()

    def refresh(self) -> None:
        self.fill()
        who, over = self.attacker.who, self.aftermath.roll is not None
        spare = who is not None and bool(off_hand_weapons(self.store.table, who))
        taken = "off-hand" in self.attacker.extras.situation()
        if not over:
            self.show_odds()
        only_way = spare and not taken and not self.go.isEnabled() and not self.chance.isHidden()
        self._spare_hand.setVisible(only_way)
        if only_way:
            self.chance.hide()
        self.aftermath.refresh(spare)
        (self.controls if over else self.aftermath).hide()
        (self.aftermath if over else self.controls).show()

    def fill(self) -> None:
        table, attacker, target = self.store.table, self.attacker, self.target
        if attacker.who is None or attacker.who not in table.creatures:
            self.aim(table.active if table.active in table.creatures else self.store.current_id)
        elif target.who is not None and target.who not in table.creatures:
            self.set_target(likely_target(table, table[attacker.who]))
        attacker.fill(table)
        target.fill(table, but=(attacker.who,))
        off_hand = "off-hand" in attacker.extras.situation()
        self.weapon.offer(table, attacker.who, attacker.extras.names(), off_hand)
        self._offer_shooting()
        self.counter.setVisible(self._has(target, Mechanic.COUNTER))
        self.distract.setVisible(self._has(attacker, Mechanic.DISTRACTION))
        self.grapple.setVisible(self._has(attacker, Mechanic.GRAPPLING))

    def _offer_shooting(self) -> None:
        who, weapon, reach = self.attacker.who, self.weapon.gear, ""
        if who and weapon and weapon.range and self._has(self.attacker, Mechanic.SHOOTING):
            reach = distance_text(weapon.range, self.store.table[who].ruleset.units)
            self.distance.setPlaceholderText(f"≤{reach}")
            self.distance.setToolTip(tip(f"The distance, if it is past the range of {reach}."))
        self._at.setVisible(bool(reach))
        self.distance.setVisible(bool(reach))
        self.attacker.extras.ticks.offer_shooting(weapon is None or bool(reach))
        self.target.extras.ticks.offer_shooting(self.counter.isChecked())
        self.stray.setVisible("into-grapple" in self.attacker.extras.situation())

    def _has(self, side: SideEditor, mechanic: Mechanic) -> bool:
        return side.who is not None and self.store.table[side.who].ruleset.has(mechanic)

    def weigh(self) -> str:
        attack, table = self.action(by_the_app), self.store.table
        if isinstance(attack, Attack):
            rolls = [plan.roll for plan in attack.plans(table)]
            struck = f"{percent(chance_to_win(rolls, 1))} to be hit" if attack.counter else ""
            self.chance.show_chance(chance_to_win(rolls), "to hit", struck)
            return show_rolls(table, (self.attacker, rolls[0]), (self.target, rolls[1]))
        roll = plan_attack(table, attack.attacker).roll
        if (chance := attack.chance(table)) is None:
            self.chance.show_average(distribution(roll), "no defense is typed")
        else:
            self.chance.show_chance(chance, "to beat it")
        return show_rolls(table, (self.attacker, roll))

    def action(self, read: Reader) -> Attack | AttackElsewhere:
        if self.attacker.who is None:
            raise Refusal("Open a sheet, or make a character, to attack with them.")
        side, target = self.attacker.side(read), self.target
        distance = "" if self.distance.isHidden() else self.distance.text().strip()
        situation = replace(side.situation, distance=distance)
        side = replace(side, names=self.weapon.shortened(side.names), situation=situation)
        typed = self.real.isChecked() and not self.stray.isHidden()
        stray, secret = (typed and self.stray.currentIndex()) or None, self.secret.isChecked()
        if target.who is None:
            name = target.name.text().strip()
            return AttackElsewhere(side, name, target.result.value(), stray, secret)
        return Attack(side, target.side(read), self.counter.isChecked(), stray, secret)
