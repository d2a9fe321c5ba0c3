"""A contest of two or more, each side's pool being what is clicked on its sheet (R8)."""

from fractions import Fraction
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tablekeep_gui.rolling.form import Form, Reader, by_the_app
from tablekeep_gui.rolling.odds import chance_tip
from tablekeep_gui.rolling.side_editor import SideEditor
from tablekeep_gui.store import Store
from tablekeep_gui.widgets.basics import allow, button, column, label, note, row
from tablekeep_rules.dice.odds import chance_to_win
from tablekeep_rules.errors import Refusal
from tablekeep_rules.sheet.situation import PLAIN, Situation
from tablekeep_rules.table.rolls import Contest
from tablekeep_rules.wording import percent


class Contestant(SideEditor):
    def __init__(self, form: "ContestForm", number: int) -> None:
        super().__init__(form, f"Side {number}", "Click their sheet, or type", ("free", "item"))
        self._form = form
        self.chance = label(look="title")
        self.chance.setIndent(6)
        self.remove = button("×", lambda: form.drop(self), "quiet")
        self.remove.setAccessibleName(f"Remove side {number}")
        self.header.addLayout(row(self.chance, self.remove))
        self.creature.chosen.connect(self._choose)
        self.extras.pool.edited.connect(self._store_picks)
        self.extras.ticks.edited.connect(form.refresh)

    def seat(self, who: int | None, situation: Situation = PLAIN) -> None:
        self.who = who
        self.extras.ticks.set_situation(situation)
        self.dice.clear()

    def _choose(self, who: int) -> None:
        for other in self._form.sides:
            if other.who == who and other is not self:
                other.seat(self.who)
        self.seat(who)
        self._form.refresh()

    def _store_picks(self) -> None:
        if self.who is not None:
            self._form.store.set_picks(self.who, self.extras.names())


class ContestForm(Form):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "R8")
        self.sides: list[Contestant] = []
        self._column = column(spacing=9)
        self.add = button("+ Add a side", self._add, "quiet")
        self.ties = note()
        self.ties.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.odds = [self.ties]
        more = row(self.add)
        more.addWidget(self.ties, 1)
        more.addStretch()
        self._append()
        self._append()
        self.arrange(self._column, more)

    def begin(self, who: int, opponent: int, situation: Situation, secret: bool) -> None:
        while len(self.sides) > 2:
            self.drop(self.sides[-1])
        self.sides[0].seat(who, situation)
        self.sides[1].seat(opponent)
        self.secret.setChecked(secret)
        self.refresh()
        self.sides[1].extras.setFocus()

    def has(self, who: int) -> bool:
        return any(side.who == who for side in self.sides)

    def drop(self, side: Contestant) -> None:
        self.sides.remove(side)
        self.entries.remove(side.dice)
        side.hide()
        side.deleteLater()
        self.refresh()

    def _append(self) -> None:
        self.sides.append(Contestant(self, len(self.sides) + 1))
        self._column.addWidget(self.sides[-1])

    def _add(self) -> None:
        self._append()
        side, dice = self.sides[-1], self.sides[-1].dice
        stops: list[QWidget] = [self.sides[-2].dice.drama, side.creature, side.remove]
        stops += [side.extras.pool.field, side.extras.ticks, dice.mode, dice.field, dice.drama]
        for before, after in pairwise(stops):
            self.setTabOrder(before, after)
        self.refresh()
        side.creature.setFocus()

    def fill(self) -> None:
        store, table = self.store, self.store.table
        for side in self.sides:
            if side.who not in table.creatures:
                likely = (*store.subjects, *table.order, *table.creatures)
                side.seat(next((who for who in likely if not self.has(who)), None))
            side.fill(table, () if side.who is None else store.picks(side.who))
            side.remove.setVisible(len(self.sides) > 2)
        everyone = len(self.sides) >= len(table.creatures)
        allow(self.add, "Everyone at the table has a side." if everyone else "")

    def weigh(self) -> None:
        try:
            rolls = [plan.roll for plan in self.action(by_the_app).plans(self.store.table)]
        except Refusal:
            for side in self.sides:
                side.chance.clear()
                side.bearing.hide()
            raise
        tie = Fraction(1)
        for index, (side, roll) in enumerate(zip(self.sides, rolls, strict=True)):
            tie -= (chance := chance_to_win(rolls, index))
            side.show_roll(roll)
            side.chance.setText(percent(chance))
            side.chance.setToolTip(chance_tip(chance, "to win, tie-breaks included"))
        self.ties.setText(f"{percent(tie)} an unbroken tie" if tie else "")

    def action(self, read: Reader) -> Contest:
        sides = tuple(side.side(read) for side in self.sides)
        for side in sides:
            creature = self.store.table[side.who]
            if not side.names and not creature.character.out_cold:
                raise Refusal(f"Type {creature.name}'s pool, or click it on their sheet.")
        return Contest(sides, self.secret.isChecked())
