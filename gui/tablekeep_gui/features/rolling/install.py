"""Puts the four rolling docks, and their commands, into the window."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from tablekeep_gui.features.rolling.panel import RollingPanel
from tablekeep_gui.features.rolling.roll_panel import RollPanel
from tablekeep_gui.shell.command import Command, Who
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import ENTER, timer
from tablekeep_rules.host.host import Change
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.table.rolls.off_hand import off_hand_ready
from tablekeep_rules.table.views.open_rolls import asked_about

if TYPE_CHECKING:
    from tablekeep_gui.features.rolling.attack_panel import AttackPanel
    from tablekeep_gui.features.rolling.contest_form import ContestForm
    from tablekeep_gui.features.rolling.luck_form import LuckForm

_REAL_DICE = "real_dice"


class Rolling:
    """All but the Roll dock are imported and made when first seen."""

    def __init__(self, window: Window) -> None:
        self.window, self.store = window, window.store
        self._made: dict[str, RollingPanel] = {}
        self._add_dock("Roll", self._make_roll)
        self._add_dock("Contest", self._make_contest)
        self._add_dock("Luck", self._make_luck)
        self._add_dock("Attack", self._make_attack)
        window.commands.add(
            Command("Roll", self.roll, "Ctrl+R", self._nothing_to_roll),
            Command("Roll dice…", self.roll_dice),
            Command("Contest…", self.contest, why_not=self._no_sheet),
            Command("Attack…", self._attack_in_turn, "Ctrl+T", self._no_sheet),
            Command("Luck roll…", self._luck_in_front, "Ctrl+L", self._no_sheet),
        )
        window.commands.add_for_creatures(self._for_creature)
        window.attack_requested.connect(self.attack)
        window.weapon_requested.connect(lambda who, one: self._attacks().begin(who, weapon=one))
        window.off_hand_requested.connect(partial(self.attack, off_hand=True))
        window.roll_key_pressed.connect(self.take_key)
        window.luck_requested.connect(partial(self.luck, call=True))
        self.store.picks_changed.connect(self._on_picks)
        window.docks.arranged.connect(self._offer_secrecy)
        self.store.changed.connect(self._on_change)
        # The form that rolled has still to put the focus where it would like it.
        self._asking = timer(window, 0, self._ask_for_the_number)

    def roll(self) -> None:
        """Presses the main button of the dock in sight, or asks for what is missing."""
        ready = self._in_sight()
        form = (ready or self._reveal("Roll")).form
        if wanted := form.awaited():
            wanted.setFocus()
        elif ready:
            form.submit()
        else:
            form.go.setFocus()

    def take_key(self, event: QKeyEvent) -> None:
        """What is typed after a click on a node is the DC, or the real dice, and Enter rolls."""
        form = (self._in_sight("Roll", "Contest") or self._reveal("Roll")).form
        if event.key() in ENTER:
            form.submit()
            return
        if event.text() == "=" and not form.real.isChecked():
            form.real.click()
        if field := form.number_field():
            field.setFocus()
            field.selectAll()
            field.insert(event.text())

    def roll_dice(self) -> None:
        cast(RollPanel, self._reveal("Roll")).turn_to_dice()

    def contest(self) -> None:
        cast("ContestForm", self._reveal("Contest").form).sides[0].extras.setFocus()

    def attack(self, who: int, off_hand: bool = False) -> None:
        self._attacks().begin(who, off_hand)

    def luck(self, who: int, call: bool) -> None:
        self.store.show(who)
        form = cast("LuckForm", self._reveal("Luck").form)
        form.call.setChecked(call)
        form.tiers[form.tier].setFocus()

    def _for_creature(self, who: Who) -> list[Command]:
        """A context menu has them for one creature, where its ruleset does."""
        table, window, first = self.store.table, self.window, next(iter(who), 0)
        alone = len(who) == 1

        def command(title: str, run: Callable[[int], object], needs: Mechanic) -> Command:
            lacking = bool(who) and not table[first].ruleset.has(needs)
            reason = f"{table[first].ruleset.title} has no {needs}." if lacking else ""
            offered = alone and not lacking
            return Command(title, partial(run, first), why_not=lambda: reason, offered=offered)

        def distract(one: int) -> None:
            self._attacks().begin_distraction(one)

        def grapple(one: int) -> None:
            self._attacks().begin_grapple(one)

        ready = alone and table.has_turn(first) and off_hand_ready(table, first)
        off_hand = partial(window.off_hand_requested.emit, first)
        return [
            Command("Attack…", partial(window.attack_requested.emit, first), offered=alone),
            Command("Off-hand attack…", off_hand, offered=ready),
            command("Call on luck…", window.luck_requested.emit, Mechanic.LUCK),
            command("Distract…", distract, Mechanic.DISTRACTION),
            command("Grapple, break free or release…", grapple, Mechanic.GRAPPLING),
        ]

    def _attacks(self) -> "AttackPanel":
        return cast("AttackPanel", self._reveal("Attack"))

    def _attack_in_turn(self) -> None:
        """With the dock in sight, a selected row is its target and not its attacker."""
        panel = cast("AttackPanel | None", self._in_sight("Attack"))
        shown = panel.attack.attacker.who if panel else None
        table, front = self.store.table, self.store.subjects[0]
        self.attack(front if front in table.followers else table.active or shown or front)

    def _luck_in_front(self) -> None:
        self.luck(self.store.subjects[0], call=False)

    def _no_sheet(self) -> str:
        return "" if self.store.subjects else "Open a sheet first."

    def _nothing_to_roll(self) -> str:
        panel = cast("RollPanel | None", self._in_sight("Roll"))
        return "" if panel and panel.form is panel.plain else self._no_sheet()

    def _in_sight(self, *titles: str) -> RollingPanel | None:
        """Of docks set side by side, the one that has the focus."""
        seen = [p for title, p in self._made.items() if p.seen and title in (titles or self._made)]
        focus = self.window.focusWidget()
        return max(seen, key=lambda panel: bool(focus and panel.isAncestorOf(focus)), default=None)

    def _reveal(self, title: str) -> RollingPanel:
        self.window.docks[title].reveal()
        self._made[title].set_seen(True)
        return self._made[title]

    def _on_picks(self, who: int) -> None:
        """A click on the sheet brings up the dock that shows the pool."""
        contest = self._in_sight("Contest")
        in_contest = contest is not None and cast("ContestForm", contest.form).has(who)
        if self.store.picks(who) and not in_contest and not self._in_sight("Roll"):
            self._reveal("Roll")

    def _on_change(self, change: Change) -> None:
        roll = asked_about(change.after) if change.cause == "action" else None
        if roll and roll.id >= change.before.next_id:
            self._asking.start()

    def _ask_for_the_number(self) -> None:
        """The keyboard goes to the GM's number, unless it is in use, as in the command bar."""
        roll, focus = asked_about(self.store.table), self.window.focusWidget()
        panel = self._in_sight() or (self._reveal("Roll") if roll and roll.delivery else None)
        if roll and panel:
            # Qt takes a field for visible even while its dock is behind another's tab.
            in_use = isinstance(focus, QLineEdit) and not focus.visibleRegion().isEmpty()
            if not (focus and in_use) or panel.isAncestorOf(focus):
                panel.await_answer()

    def _add_dock(self, title: str, make: Callable[[], RollingPanel]) -> None:
        def made() -> RollingPanel:
            self._made[title] = panel = make()
            dock.visibilityChanged.connect(panel.set_seen)
            panel.use_real_dice(self.window.is_on(_REAL_DICE))
            panel.real_dice_chosen.connect(self._use_real_dice)
            panel.offer_secrecy(not self.window.for_player)
            panel.refresh()
            return panel

        dock = self.window.docks.add(title, made, "right")

    def _offer_secrecy(self) -> None:
        for panel in self._made.values():
            panel.offer_secrecy(not self.window.for_player)

    def _use_real_dice(self, real: bool) -> None:
        self.window.settings.setValue(_REAL_DICE, real)
        for panel in self._made.values():
            panel.use_real_dice(real)

    def _make_roll(self) -> RollingPanel:
        panel = RollPanel(self.store)
        form = panel.check

        def oppose(opponent: int | None) -> None:
            if self.store.current:
                contest = cast("ContestForm", self._reveal("Contest").form)
                situation, secret = form.ticks.situation, form.secret.isChecked()
                contest.begin(self.store.current.id, opponent, situation, secret)

        form.opponent_chosen.connect(oppose)
        return panel

    def _make_contest(self) -> RollingPanel:
        from tablekeep_gui.features.rolling.contest_form import ContestForm

        return RollingPanel(self.store, ContestForm(self.store))

    def _make_luck(self) -> RollingPanel:
        from tablekeep_gui.features.rolling.luck_form import LuckForm

        return RollingPanel(self.store, LuckForm(self.store))

    def _make_attack(self) -> RollingPanel:
        from tablekeep_gui.features.rolling.attack_panel import AttackPanel

        return AttackPanel(self.store)


def install(window: Window) -> None:
    Rolling(window)
