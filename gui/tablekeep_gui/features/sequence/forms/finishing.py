"""The end of a fight, in one step."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from tablekeep_gui.shell.action_popover import ActionPopover
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import controls
from tablekeep_gui.ui.fields.choices import Checklist, Choice, Tick
from tablekeep_gui.ui.fields.money import coins_field
from tablekeep_gui.ui.fields.numbers import NumberEdit
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_gui.ui.text import elided
from tablekeep_gui.ui.theme import px
from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal, TablekeepError
from tablekeep_rules.host.campaign import loot
from tablekeep_rules.host.campaign.stash import STASH
from tablekeep_rules.sheet.money import money_text, parse_money
from tablekeep_rules.wording import listed


class FinishForm(ActionPopover):
    def __init__(self, window: Window, ends: bool = True) -> None:
        self._offer = offer = loot.offer_at(window.store.table, ends)
        super().__init__(window, "Finish", "T4", f"Finish {offer.name or 'the fight'}")
        controls.offer(self._cancel, "Later", hint="The Sequence dock goes on offering it.")
        self._ruleset = window.shelves.ruleset
        self._points = self._ruleset.words.points
        self._pcs = {who: self.table[who].name for who in self.table.pcs}
        standing = len(offer.enemies) - len(offer.fallen)
        foes = "the enemy" if len(offer.enemies) == 1 else f"the {len(offer.enemies)} enemies"
        foes += f" ({standing} not down)" if standing else ""
        self.clears = self._tick(f"Clear {foes}", offer.enemies)
        around = listed([f"{one.name} {one.amount}" for one in offer.environments])
        self.environments = self._tick(f"End the Environment: {around}", around)
        self._add_award()
        self._add_coins()
        self.takes_gear = self._tick("Share out the items", offer.gear)
        self.items = self._owners(offer.gear)
        self.takes_carried = self._tick("Take the enemies' gear", offer.carried_gear, False)
        self.carried = self._owners(offer.carried_gear)
        among = Checklist("Shared by", self._pcs, loot.sharers(self.table))
        self.among = self.add(among, shown=bool(self._pcs))

    def _tick(self, words: str, wanted: object, ticked: bool = True) -> Tick:
        tick = Tick(elided(words, px(270), self), ticked and bool(wanted), words, words)
        return self.add(tick, shown=bool(wanted))

    def _add_ticked(self, tick: Tick, field: Typed) -> None:
        """Typing in the field ticks it."""
        field.textEdited.connect(lambda text: tick.setChecked(bool(text.strip())))
        field.textChanged.connect(self.refresh)
        tick.toggled.connect(self.refresh)
        self._fields.addRow(tick, field)

    def _add_award(self) -> None:
        xp = self._offer.xp
        self.awards = Tick(f"{self._points} each", bool(xp and self._pcs), f"Award {self._points}")
        self.xp = NumberEdit(f"{self._points} for each", xp or None, "None")
        self._add_ticked(self.awards, self.xp)
        self.reason = Typed("What the award is for", self._offer.name[:120], hint="A fight")
        self.reason.setMaxLength(120)
        self.add(self.reason, "For")

    def _add_coins(self) -> None:
        purse, carried = self._offer.purse, self._offer.carried_purse
        self.splits = Tick("Split coins", bool(purse))
        read = partial(parse_money, ruleset=self._ruleset, purse=purse)
        self.coins = coins_field("Coins", purse, read, "None")
        self._add_ticked(self.splits, self.coins)
        self.takes_coins = self._tick(f"Split the enemies' {money_text(carried)}", carried)

    def _owners(self, lots: tuple[loot.Lot, ...]) -> list[Choice]:
        options = {STASH: "The stash"} | self._pcs | {None: "Leave it"}
        usual = loot.usual_owner(self.table)
        return [
            self.add(
                Choice(f"Who gets {lot.text}", options, usual), elided(lot.text, px(150), self)
            )
            for lot in lots
        ]

    def adapt(self) -> None:
        rows: dict[QWidget, bool] = {self.reason: self.awards.value()}
        rows |= dict.fromkeys(self.items, self.takes_gear.value())
        rows |= dict.fromkeys(self.carried, self.takes_carried.value())
        shared = self.awards.value() or self.splits.value() or self.takes_coins.value()
        rows[self.among] = shared and len(self._pcs) > 1
        for field, shown in rows.items():
            self.show_field(field, shown)

    def action(self) -> loot.Finish:
        offer, chosen = self._offer, list[tuple[loot.Lot, Choice]]()
        if self.takes_gear.value():
            chosen += zip(offer.gear, self.items, strict=True)
        if self.takes_carried.value():
            chosen += zip(offer.carried_gear, self.carried, strict=True)
        xp = self.xp.required() if self.awards.value() else 0
        if self.splits.value() and not self.coins.value():
            raise Refusal("Type the coins to split, or untick them.")
        return loot.Finish(
            offer,
            self.among.value(),
            self.clears.value(),
            self.environments.value(),
            self.coins.value() if self.splits.value() else (),
            self.takes_coins.value(),
            tuple((lot, to.value()) for lot, to in chosen if to.value() is not None),
            limits.within(xp, 0, limits.NUMBER, "An award"),
            self.reason.value() or self.reason.placeholderText(),
            date.today().isoformat(),
        )

    def preview(self) -> str:
        action = self.action()
        action.check(self.table)
        portions = action.portions(self.table)
        each = next((portions[who][0] for who in action.among if who in portions), ())
        gains = [money_text(each, ""), f"{action.xp} {self._points}" * bool(action.xp)]
        lines = ["The sequence ends."] * self._offer.ends
        if any(gains):
            who = self._pcs[action.among[0]] if len(action.among) == 1 else "Each"
            lines += [f"{who} gets {listed([gain for gain in gains if gain])}."]
        if STASH in portions and (rest := portions[STASH][0]):
            lines += [f"The stash gets {money_text(rest)}."]
        return " ".join([*lines, "What is not ticked is not offered again."])

    def save(self) -> None:
        loot.finish(self.store.keeper, self.main.shelves, self.action())

    def _on_change(self) -> None:
        """It closes once it is out of date. The dock goes on offering what is left."""
        try:
            fresh = loot.offer_at(self.table, self._offer.ends) == self._offer
        except TablekeepError:
            fresh = False
        (self.refresh if fresh and self.table.pcs == tuple(self._pcs) else self.dismiss)()
