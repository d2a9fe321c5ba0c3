from dataclasses import replace

from hypothesis import given

from support.parsing import parse_sheet
from support.samples import SAMPLES
from support.sheets import sheets
from tablekeep_rules.files.merge.sheets import merge_sheets
from tablekeep_rules.host.saving.changes import field_text, side_text

TEXT = (SAMPLES / "darren.yaml").read_text()
BASE = parse_sheet(TEXT).sheet


def darren(*swaps):
    text = TEXT
    for old, new in swaps:
        assert old in text
        text = text.replace(old, new)
    return parse_sheet(text).sheet


HURT = ("Grit: {used: 3}", "Grit: {used: 7}\n  Energy: {used: 1}\nconditions: {Crippled: 1}")
GROWN = [
    ("Swords: 3", "Swords: 4\n  Dance: 1"),
    ("  - {name: Dagger", "  - {name: Rope}\n  - {name: Dagger"),
    ("damage: 2", "damage: 3"),
]


def test_changes_to_different_fields_are_all_kept():
    merged = merge_sheets(BASE, darren(HURT), darren(*GROWN))
    assert merged.sheet == darren(HURT, *GROWN)
    assert [(field_text(d), side_text(d, d.theirs), d.harmless) for d in merged.differences] == [
        ("skills › Swords", "4", True),
        ("skills › Dance", "1", True),
        ("abilities › Flame Strike › damage", "3", True),
        ("gear › Rope", "Rope", True),
    ]


def test_a_refused_change_is_left_out():
    merged = merge_sheets(BASE, BASE, darren(*GROWN), lambda d: d.path[0] == "gear")
    assert merged.sheet == darren(GROWN[1])


def test_a_conflict_keeps_mine_and_is_named():
    merged = merge_sheets(BASE, darren(HURT), darren(("used: 3", "used: 1")))
    (conflict,) = merged.differences
    assert (field_text(conflict), conflict.conflict) == ("pools › Grit › used", True)
    assert merged.sheet == darren(HURT)


def test_removing_what_the_other_side_edited_is_a_conflict():
    theirs = replace(BASE, abilities=BASE.abilities[1:])
    (difference,) = merge_sheets(BASE, darren(GROWN[2]), theirs).differences
    assert difference.conflict


def test_two_fields_of_a_pool_that_the_base_does_not_list():
    sides = ("{used: 1}", "{total: 9}", "{total: 9, used: 1}")
    mine, theirs, both = (darren(("{used: 3}", f"{{used: 3}}\n  Luck: {s}")) for s in sides)
    assert merge_sheets(BASE, mine, theirs).sheet == both


def test_an_altered_or_removed_lock_is_called_out_but_a_further_choice_is_not():
    def breaks(theirs):
        return [d.breaks_lock for d in merge_sheets(BASE, BASE, theirs).differences]

    assert breaks(darren(("chosen: [Heat]", "chosen: [Cold]"))) == [True]
    assert breaks(replace(BASE, abilities=BASE.abilities[:2])) == [True]
    assert breaks(darren(("chosen: [Heat]", "chosen: [Heat, Cold]"))) == [False]


def test_their_new_order_holds_my_edits():
    mine = darren(GROWN[2])
    merged = merge_sheets(BASE, mine, replace(BASE, abilities=BASE.abilities[::-1]))
    assert merged.sheet.abilities == mine.abilities[::-1]


def test_notes_merge_by_line():
    base, mine, theirs = (replace(BASE, notes=n) for n in ("a\nb\nc", "A\nb\nc", "a\nb\nc\nd"))
    assert merge_sheets(base, mine, theirs).sheet.notes == "A\nb\nc\nd"
    assert merge_sheets(base, mine, replace(BASE, notes="Z\nb\nc")).differences[0].conflict


def test_an_award_and_a_purchase_add_up():
    base, mine, theirs = (
        parse_sheet(f"name: A\nxp: {xp}\nledger: [{entry}]").sheet
        for xp, entry in ((5, ""), (8, "{text: Award, points: 3}"), (3, "{text: Up, points: -2}"))
    )
    merged = merge_sheets(base, mine, theirs).sheet
    assert (merged.xp, [entry.text for entry in merged.ledger]) == (6, ["Award", "Up"])


def test_an_effect_that_only_they_added_keeps_its_place():
    base, theirs = (
        parse_sheet(f"name: A\neffects: [{first}{{name: Calm}}]").sheet
        for first in ("", "{name: Old}, ")
    )
    assert merge_sheets(base, base, theirs).sheet == theirs


@given(sheets, sheets)
def test_a_change_on_one_side_only_is_the_result(base, changed):
    assert merge_sheets(base, changed, base).sheet == changed
    assert merge_sheets(base, changed, changed).sheet == changed
    merged = merge_sheets(base, base, changed)
    assert merged.sheet == changed
    assert all(side_text(d, d.mine) is not None and not d.conflict for d in merged.differences)
    assert merge_sheets(base, base, changed, lambda _: False).sheet == base
