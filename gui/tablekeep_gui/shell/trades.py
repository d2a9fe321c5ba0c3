"""Popovers for earning, paying, selling and handing over."""

from tablekeep_gui.shell.action_popover import ActionPopover
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.fields.choices import Choice
from tablekeep_gui.ui.fields.money import money_field
from tablekeep_gui.ui.fields.numbers import NumberEdit
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.campaign.stash import STASH, open_stash_for, with_stash
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.money import Money, held, money_text, price_of, times
from tablekeep_rules.sheet.stacks import alike
from tablekeep_rules.table.apply import Batch
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, whom
from tablekeep_rules.table.editing.gear import Hand, Sell
from tablekeep_rules.table.editing.money import Earn, Pay

Who = tuple[int, ...]


def holder_id(table: Table, who: int) -> int:
    if who != STASH:
        return who
    if table.stash is None:
        raise Refusal("There is no party to keep a stash.")
    return table.stash


def trade_table(window: Window) -> Table:
    return with_stash(window.store.keeper, window.shelves)


def trade(window: Window, action: Action) -> None:
    """Performs an action that was made from `trade_table`."""
    open_stash_for(action, window.store.keeper, window.shelves)
    window.store.host.perform(action)


def _others(table: Table, but: Who) -> dict[int | None, str]:
    """Player characters and companions first, and then the stash."""
    others = [who for who in table.playing if who not in but]
    owners, stash = table.owners, table.stash
    friends = [who for who in others if table[who].is_pc or who in owners]
    friends += [STASH] * (stash is not None and stash not in but)
    return {who: table[holder_id(table, who)].name for who in (*friends, *others)}


class _TradeForm(ActionPopover):
    @property
    def table(self) -> Table:
        return trade_table(self.main)

    def save(self) -> None:
        trade(self.main, self.action())


class MoneyForm(_TradeForm):
    """With several creatures, each earns or pays the whole sum."""

    def __init__(self, window: Window, who: Who, paying: bool) -> None:
        super().__init__(window, "Pay" if paying else "Earn", "M1")
        self._who, self._paying = who, paying
        self.money = self.add(money_field(self.table[who[0]].character, "Coins"))
        payees = {None: "Somebody not at the table"} | _others(self.table, who)
        self.to = self.add(Choice("To", payees), shown=paying and len(payees) > 1)

    def title(self) -> str:
        many, verb = len(self._who) > 1, "pay" if self._paying else "earn"
        return f"{whom(self.table, self._who)} {f'each {verb}' if many else f'{verb}s'}"

    def action(self) -> Action:
        money: Money = self.money.value()
        if not money:
            raise Refusal("Type a sum of coins.")
        to = self.to.value() and holder_id(self.table, self.to.value())
        each = [Pay(who, money, to) if self._paying else Earn(who, money) for who in self._who]
        return Batch(each[0].label(self.table), tuple(each))


class CoinsForm(_TradeForm):
    """Hands over some or all of one kind of coin."""

    def __init__(self, window: Window, who: int, coin: str, to: int) -> None:
        super().__init__(window, "Hand over", "M1")
        self._who, self._coin, self._to = who, coin, to
        self.count = self.add(NumberEdit("How many", blank="All"))

    def title(self) -> str:
        table = self.table
        to = table[holder_id(table, self._to)].name
        return f"Hand {table[self._who].name}'s {self._coin} to {to}"

    def action(self) -> Action:
        table, many = self.table, self.count.value()
        has = held(table[self._who].sheet.purse, self._coin)
        if not has:
            raise Refusal(f"{table[self._who].name} has no {self._coin} left.")
        coins = Amount(self._coin, has if many is None else many)
        return Pay(self._who, (coins,), holder_id(table, self._to))


class _ItemForm(_TradeForm):
    def __init__(self, window: Window, who: int, index: int, verb: str, rule: str) -> None:
        super().__init__(window, verb, rule)
        self.who, self._verb = who, verb
        self.item = self.table[who].sheet.gear[index]
        self._place = index

    def title(self) -> str:
        return f"{self._verb} {self.table[self.who].name}'s {self.item.name}"

    @property
    def index(self) -> int:
        """Play goes on while it is open."""
        gear = self.table[self.who].sheet.gear
        likes = [at for at, one in enumerate(gear) if alike(one, self.item)]
        if not likes:
            raise Refusal(f"{self.item.name} has changed, or is no longer on the sheet.")
        return min(likes, key=lambda at: (gear[at] != self.item, abs(at - self._place)))


class SellForm(_ItemForm):
    def __init__(self, window: Window, who: int, index: int) -> None:
        super().__init__(window, who, index, "Sell", "M1")
        character = self.table[who].character
        self._price = price_of(self.item, character.ruleset, character.sheet.purse) or ()
        self.count = self.add(NumberEdit("How many", 1), shown=self.item.count > 1)
        self.money = self.add(money_field(character, "For, in all"))

    def _asked(self) -> Money:
        return times(self._price, max(self.count.value() or 1, 1))

    def adapt(self) -> None:
        if self._price:
            self.money.setPlaceholderText(money_text(self._asked()))

    def action(self) -> Action:
        if not (money := self.money.value() or self._asked()):
            raise Refusal(f"{self.item.name} has no price. Type what it sells for.")
        return Sell(self.who, self.index, self.count.required(), money)


class HandForm(_ItemForm):
    def __init__(self, window: Window, who: int, index: int, to: int | None = None) -> None:
        super().__init__(window, who, index, "Hand over", "M2")
        self.to = self.add(Choice("To", _others(self.table, (who,))))
        if to is not None:
            self.to.set_value(to)
        self.count = self.add(NumberEdit("How many", blank="All"), shown=self.item.count > 1)

    def action(self) -> Action:
        to = holder_id(self.table, self.to.value())
        return Hand(self.who, self.index, to, self.count.value())
