"""Luck against the world, and calling on it (R10)."""

from PySide6.QtWidgets import QGridLayout

from tablekeep_gui.features.rolling.form import Reader, RollingForm, by_the_app
from tablekeep_gui.features.rolling.odds import Chance
from tablekeep_gui.features.rolling.parts import CreatureBox, Hint, Readout, key
from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui.controls import allow, column, holding, label, literal, row, small_button, tip
from tablekeep_gui.ui.fields.choices import Tick
from tablekeep_gui.ui.fields.dice_entry import DiceEntry, dice_wanted
from tablekeep_gui.ui.flow import FoldingRow
from tablekeep_rules.errors import Refusal
from tablekeep_rules.sheet.glossary import meaning
from tablekeep_rules.table.rolls.checks import ImpossibleRequest, Luck

_TIERS = range(1, 13)
_TIERS_IN_A_ROW = 6


class LuckForm(RollingForm):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "R10", 256)
        self.tier = 1
        self.creature = CreatureBox("Whose luck")
        self.call = Tick("Call on luck")
        self.impossible = small_button("Rule it impossible", self._rule_impossible)
        self.tiers = {tier: key(str(tier), f"The world throws {tier}d12.") for tier in _TIERS}
        grid = QGridLayout()
        grid.setSpacing(3)
        for tier, control in self.tiers.items():
            control.setAccessibleName(f"Event of Tier {tier}")
            control.clicked.connect(lambda _=False, tier=tier: self._set_tier(tier))
            grid.addWidget(control, *divmod(tier - 1, _TIERS_IN_A_ROW))
        self.chance = Chance()
        self.own = self.enlist(DiceEntry("The creature's real dice"))
        self.world = self.enlist(DiceEntry("The world's real dice"))
        calling = FoldingRow(row(self.call, None), self.impossible)
        self.about = Hint(right=True)
        heading = FoldingRow(label("THE EVENT'S TIER", "heading"), self.about, grow=self.about)
        asking = holding(column(heading, grid, calling, spacing=4))
        self.odds = [asking, self.chance]
        self.arrange(self.creature, asking, readout=Readout(50, self.chance, self.hint))
        self.creature.chosen.connect(store.show)
        self.call.toggled.connect(self.refresh)

    def _set_tier(self, tier: int) -> None:
        self.tier = tier
        self.refresh()

    def _rule_impossible(self) -> None:
        if self.store.current:
            self.store.perform(ImpossibleRequest(self.store.current.id), self.impossible)

    def fill(self) -> None:
        creature = self.store.current
        self.creature.offer(self.store.table, self.store.current_id)
        for tier, control in self.tiers.items():
            control.setChecked(tier == self.tier)
        pool = creature.character.pool(creature.ruleset.roles.luck_pool) if creature else None
        if creature:
            self.about.say("higher for a longer shot", tip(meaning("Tier", creature.ruleset)))
        if pool:
            self.call.setText(literal(f"Call on luck ({pool.left} left)"))
            allow(self.call, "", f"Pays 1 {pool.name} first, and a failure is bad luck.")
        calling = self.call.isChecked()
        self.go.name("Call on luck" if calling else "Roll")
        no_request = "" if calling else "Only a call on luck can be ruled impossible."
        allow(self.impossible, no_request, "Rules the request impossible, which costs nothing.")

    def weigh(self) -> str:
        luck, table = self.action(by_the_app), self.store.table
        own, world = luck.rolls(table)
        self.own.set_roll(own, table[luck.who].name)
        self.world.set_roll(world, "The world")
        self.chance.show_chance(luck.chance(table), "to succeed")
        dice = f"{dice_wanted(own)} against the world's {dice_wanted(world)}"
        return f"{dice}. The highest die wins, and a tie succeeds."

    def action(self, read: Reader) -> Luck:
        if self.store.current is None:
            raise Refusal("Open a sheet, or make a character, to try their luck.")
        entries = read(self.own), read(self.world)
        call, secret = self.call.isChecked(), self.secret.isChecked()
        return Luck(self.store.current.id, self.tier, call, entries, secret)
