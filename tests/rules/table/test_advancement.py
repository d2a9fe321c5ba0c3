import pytest

from support.engine import character, sample
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.host import Host
from tablekeep_rules.sheet.model import LedgerEntry
from tablekeep_rules.table.editing.advancement import Advance, AmendLedger, Award


@pytest.fixture
def host():
    host = Host()
    host.open(sample("darren"))
    host.perform(Award((1,), 10, "The mill", "2026-03-01"))
    return host


@pytest.mark.parametrize(
    ("part", "name", "price", "level", "text"),
    [
        ("attributes", "Power", 5, 6, "Power 4+1 → 4+2"),
        ("skills", "swords", 3, 4, "Swords 3 → 4"),
        ("skills", "medicine", 1, 1, "Learn Medicine"),
        ("domains", "Storm", 1, 1, "Learn Storm"),
        ("tiers", "Zeal", 3, 3, "Zeal 2 → 3"),
    ],
)
def test_prices(host, part, name, price, level, text):
    host.perform(Advance(1, part, name))
    sheet = host.table[1].sheet
    assert (sheet.xp, sheet.ledger[-1]) == (10 - price, LedgerEntry(text, -price))
    assert host.table[1].character.amount(name) == level
    assert sheet.training_limit == 3 + (part == "tiers")


def test_rank_0_costs_1_and_an_effect_changes_no_price():
    host = Host()
    host.open(character("attributes: {Power: 0}\neffects: [{name: Belt, modifies: Power, add: 3}]"))
    events = host.perform(Advance(1, "attributes", "Power")).events
    assert (host.table[1].sheet.xp, host.table[1].character.node("Power").base) == (-1, 1)
    assert "now owes 1" in events[0].text


def test_the_balance_follows_the_ledger(host):
    host.perform(AmendLedger(1, 0, LedgerEntry("The mill", 7)))
    assert host.table[1].sheet.xp == 7
    host.perform(AmendLedger(1, 0, None))
    assert (host.table[1].sheet.xp, host.table[1].sheet.ledger) == (0, ())


@pytest.mark.parametrize(
    "action",
    [
        Award((), 1),
        Award((1,), 0),
        Award((1,), 10**7),
        Advance(1, "attributes", "Luckiness"),
        Advance(1, "skills", " "),
        Advance(1, "skills", "Fire"),
        Advance(1, "domains", "Medicine"),
        AmendLedger(1, 1, None),
        AmendLedger(1, 0, LedgerEntry("")),
    ],
)
def test_refusals_change_nothing(host, action):
    before = host.table
    with pytest.raises(Refusal):
        host.perform(action)
    assert host.table is before
