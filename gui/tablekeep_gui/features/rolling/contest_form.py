"""A contest of two or more, each side's pool being what is clicked on its sheet (R8)."""

from fractions import Fraction
from itertools import pairwise

from PySide6.QtWidgets import QLineEdit, QWidget

from tablekeep_gui.features.rolling.form import Reader, RollingForm, by_the_app
from tablekeep_gui.features.rolling.odds import chance_tip
from tablekeep_gui.features.rolling.parts import Hint, Readout
from tablekeep_gui.features.rolling.side_editor import OpposingSide, show_rolls
from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui.controls import allow, column, label, row, small_button, tip
from tablekeep_gui.ui.fields.dice_entry import DramaBox
from tablekeep_rules.dice.odds import chance_to_win
from tablekeep_rules.dice.roll import Told
from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.glossary import meaning
from tablekeep_rules.sheet.situation import PLAIN, Situation
from tablekeep_rules.table.rolls.checks import Contest
from tablekeep_rules.table.rolls.lone_contest import ContestElsewhere
from tablekeep_rules.wording import percent

_HEIGHT_WITHOUT_SIDES, _SIDE_HEIGHT = 112, 66


class Contestant(OpposingSide):
    def __init__(self, form: "ContestForm", number: int) -> None:
        name = f"Side {number}"
        super().__init__(form, name, "Click their sheet, or type", ("free", "item"), "result")
        self._form = form
        self.elsewhere = False
        """Somebody not at the table was chosen, rather than there being nobody else."""
        self.drama = DramaBox(f"{name}'s drama")
        self.told.addWidget(self.drama)
        self.chance = label(look="title")
        self.chance.setIndent(6)
        self.remove = small_button("×", lambda: form.drop(self), name=f"Remove side {number}")
        self.header.addLayout(row(self.chance, self.remove))
        self.creature.chosen.connect(self._choose)
        self.drama.activated.connect(form.refresh)
        self.extras.pool.edited.connect(self._store_picks)
        self.extras.ticks.edited.connect(form.refresh)

    def nobody(self) -> str:
        return super().nobody() if self._form.sides[1:] == [self] else ""

    def take(self, who: int | None, situation: Situation = PLAIN) -> None:
        self.who = who
        self.extras.ticks.set_situation(situation)
        self.dice.clear()

    def show_chance(self, chance: Fraction, of: str) -> None:
        self.chance.setText(percent(chance))
        self.chance.setToolTip(chance_tip(chance, of))

    def _choose(self, who: int | None) -> None:
        for other in self._form.sides:
            if other.who == who and other is not self:
                other.take(self.who)
        self.take(who)
        self.elsewhere = who is None
        self._form.refresh()

    def _store_picks(self) -> None:
        if self.who is not None:
            self._form.store.set_picks(self.who, self.extras.names())


class ContestForm(RollingForm):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "R8", _HEIGHT_WITHOUT_SIDES)
        self.sides: list[Contestant] = []
        self._column = column(spacing=10)
        self.add = small_button("+ Add a side", self._add)
        self.ties = Hint(right=True)
        more = row(self.add, self.ties, grow=self.ties)
        self._append()
        self._append()
        self.arrange(self._column, more, readout=Readout(16, self.hint))
        self.rolled.connect(self._forget_told)

    def begin(self, who: int, opponent: int | None, situation: Situation, secret: bool) -> None:
        while len(self.sides) > 2:
            self.drop(self.sides[-1])
        own, other = self.sides
        own.take(who, situation)
        other.take(opponent)
        other.elsewhere = opponent is None
        self.secret.setChecked(secret)
        self.refresh()
        (other.result if other.elsewhere else other.extras).setFocus()

    def has(self, who: int) -> bool:
        return any(side.who == who for side in self.sides)

    def number_field(self) -> QLineEdit | None:
        front = next((side for side in self.sides if side.who == self.store.current_id), None)
        if front and self.real.isChecked():
            return front.dice.field
        return self.sides[1].result if self.sides[1].result.isVisible() else None

    def drop(self, side: Contestant) -> None:
        self.sides.remove(side)
        self.dismiss(side.dice)
        self.usual_height -= _SIDE_HEIGHT
        side.hide()
        side.deleteLater()
        self.refresh()

    def _append(self) -> None:
        self.sides.append(Contestant(self, len(self.sides) + 1))
        self.usual_height += _SIDE_HEIGHT
        self._column.addWidget(self.sides[-1])

    def _add(self) -> None:
        self._append()
        *_, above, side = self.sides
        fields: list[QWidget] = [above.extras.ticks, side.creature, side.remove]
        fields += [side.extras.pool.field, side.extras.ticks]
        dice: list[QWidget] = [above.dice.drama, side.dice.mode, side.dice.field, side.dice.drama]
        for before, after in (*pairwise(fields), *pairwise(dice)):
            self.setTabOrder(before, after)
        self.refresh()
        side.creature.setFocus()

    def _forget_told(self) -> None:
        if self.sides[1].who is None:
            self.sides[1].result.setText("")
            self.sides[1].drama.setCurrentIndex(0)
            self.refresh()

    def fill(self) -> None:
        store, table = self.store, self.store.table
        for side in self.sides:
            if side.who not in table.creatures and not (side.elsewhere and side.nobody()):
                likely, playing = (*store.subjects, *table.order, *table.creatures), table.playing
                seated = {table.player_of(o.who) for o in self.sides if o.who in playing} - {None}
                others = (who for who in likely if who in playing and not self.has(who))
                free = (
                    who for who in others if not side.nobody() or table.player_of(who) not in seated
                )
                side.take(min(free, key=lambda who: table[who].hidden, default=None))
            side.fill(table, () if side.who is None else store.picks(side.who))
            side.remove.setVisible(len(self.sides) > 2)
            if ruleset := table.ruleset:
                side.drama.setToolTip(tip(meaning("drama", ruleset)))
                side.drama.setVisible(
                    ruleset.has(Mechanic.NODES) and bool(ruleset.options.drama_die)
                )
        everyone = len(self.sides) >= len(table.playing)
        allow(self.add, "Everyone at the table has a side." if everyone else "")

    def forget_chances(self) -> None:
        self.ties.clear()
        for side in self.sides:
            side.chance.clear()

    def forget_rolls(self) -> None:
        self.forget_chances()
        for side in self.sides:
            side.dice.set_roll(None, side.creature.currentText())

    def weigh(self) -> str:
        contest, table = self.action(by_the_app), self.store.table
        if isinstance(contest, ContestElsewhere):
            self.forget_chances()
            said = show_rolls(table, (self.sides[0], contest.plan(table).roll))
            if (beating := contest.chance(table)) is None:
                return said or "Their result can come after your roll."
            self.sides[0].show_chance(beating, "to beat that result")
            return said
        rolls, tie = [plan.roll for plan in contest.plans(table)], Fraction(1)
        for index, side in enumerate(self.sides):
            tie -= (chance := chance_to_win(rolls, index))
            side.show_chance(chance, "to win, tie-breaks included")
        self.ties.say(f"{percent(tie)} an unbroken tie" if tie else "")
        return show_rolls(table, *zip(self.sides, rolls, strict=True))

    def action(self, read: Reader) -> Contest | ContestElsewhere:
        other, secret = self.sides[1], self.secret.isChecked()
        absent = other.who is None and bool(other.nobody())
        sides = tuple(side.side(read) for side in (self.sides[:1] if absent else self.sides))
        for side in sides:
            creature = self.store.table[side.who]
            if not side.names and not creature.character.out_cold:
                raise Refusal(f"Type {creature.name}'s pool, or click it on their sheet.")
        if not absent:
            return Contest(sides, secret)
        result, drama = other.result.value(), other.drama.currentData()
        if result is None and drama:
            raise Refusal("Type the other side's result beside its drama.")
        told = None if result is None else Told(result, drama)
        return ContestElsewhere(sides[0], told, other.name.text().strip(), secret)
