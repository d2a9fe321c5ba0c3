"""The command language, its limits, and what it makes of nonsense."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.engine import Story
from support.samples import SAMPLES
from tablekeep_rules import limits
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.play import foresee
from tablekeep_rules.sheet.situation import WORDS
from tablekeep_rules.table.commands import COMMANDS, completions, quote
from tablekeep_rules.table.commands.words import split

TABLE = "add darren.yaml at 9\nadd goblin.yaml x2 at 5\n"


def test_names_may_be_cut_short_and_an_exact_match_wins(play):
    play(f"""{TABLE}
        add goblin.yaml at 1
        DAMAGE d 3 slash             #= Darren.Grit: 11
        damage goblin 1              #= Goblin.Grit: 8
        damage “goblin 2” 2          #= Goblin 2.Grit: 7
        spend Darren 1 minor actions #= Darren.Minor Actions: 2
        #! damage Gob 1 => could be Goblin 1, Goblin 2 or Goblin
        #! damage Daren 1 => Did you mean Darren?
        #! roll Darren Con => could be Constitution or Control
        #! nxt => Did you mean next?
        #! next please => does not belong here
        #! damage Darren => Write: damage WHO N [TYPE]
        #! damage "Darren 1 => not closed
    """)


@pytest.mark.parametrize(
    "name", ["Bo", "Bo Peep", "#2", "O'Neil", 'Jo "Ox" Lee', "with", "a'b\"c d"]
)
def test_a_quoted_name_reads_back(name):
    assert [word.text for word in split(f"{quote(name)} x # and so on")] == [name, "x"]


def test_typed_dice_are_replaced_and_are_no_undo_step(play):
    story = play(f"""{TABLE}
        damage Darren 5
        dice 1 1
        dice
        dice 7, 10
        undo                #= Darren.Grit: 12
        roll Darren Focus   #= last.result: 7
        undo                #= last: null
        redo                #= last.result: 7
        #! redo => nothing to redo
    """)
    story.game.play(["dice 8", "roll Darren Focus Fire"])
    story.expect("last.result: 8")


def test_completion_offers_what_may_come_next(play):
    scope = play(TABLE).game.scope
    assert completions("att", scope) == (0, ["attack"])
    assert completions("attack g", scope) == (7, ['"Goblin 1"', '"Goblin 2"'])
    assert completions("use Darren F", scope)[1] == ['"Flame Strike"', '"Frost Ray"']
    assert completions("roll Darren Power with into-", scope)[1] == ["into-melee", "into-grapple"]


def test_a_preview_changes_nothing(play):
    story = play(TABLE)
    assert "loses 3 Grit" in foresee("damage Darren 5", story.game.scope)
    assert foresee("roll Darren Power", story.game.scope) == "The dice decide"
    story.expect("Darren.Grit: 12; last: null")


@pytest.mark.parametrize(
    ("line", "most"),
    [
        ("set Darren Power {}", limits.RANK),
        ("set Darren Zeal {}", limits.TIER),
        ("environment Fog {}", limits.TIER),
        ("give Darren Crippled {}", limits.STACKS),
        ("damage Darren {}", limits.NUMBER),
        ("add goblin.yaml x{}", limits.COPIES),
        ("pass {} rounds", limits.ROUNDS_PASSED),
        ("pass {} hours", limits.ROUNDS_PASSED * 4 // 3600),
    ],
)
def test_a_limit_is_reached_but_not_passed(play, line, most):
    story = play(TABLE)
    story.refuses(line.format(most + 1), "must be from")
    story.refuses(line.format("9" * 5000), "not")
    steps = len(story.host.history.done)
    story.game.run(line.format(most))
    assert len(story.host.history.done) == steps + 1


def test_effects_cannot_carry_a_number_past_its_limit(play):
    play(f"""{TABLE}
        effect Darren Zeal +1000000    #= Darren.tiers.Zeal: {limits.TIER}
        effect Darren Power +1000000   #= Darren.nodes.Power.rank: {limits.RANK}
        effect Darren Grit +1000000    #= Darren.Grit.total: {limits.NUMBER}
    """)


def test_too_many_dice_are_refused(play):
    play(
        """
        add ada.yaml at 1
        add bat.yaml at 1
        #! roll Ada Zeal Magic Poise => dice in a pool must be from 1 to 200
        use Ada Doom on Bat
        #! resolve => Injury dice must be from 1 to 1,000
        """,
        Ada="ruleset: rising-legends\ntiers: {Zeal: 100, Magic: 100}\n"
        "abilities: [{name: Doom, damage: 1001}]",
    )


def test_the_longest_time_passes_even_while_something_happens_each_round(play):
    story = play(TABLE + "suffocate Darren prepared\npass 1 hour\nskip\npass 1000000 rounds")
    assert 0 < story.table.rounds_to_pass < limits.ROUNDS_PASSED
    assert "to go" in story.log[-1].text


VOCABULARY = [
    *["Darren", '"Goblin 1"', "Bison"] * 6,
    *["Power", "Zeal", "Longbow", "Flame", "Frost", "Energy", "Slow", "Elemental", "Heat", "Dead"],
    *["vs", "with", "at", "on", "for", "dc", "x2", "counter", "call", "keep", "rounds", "hours"],
    *["0", "1", "3", "-2", "+4", "4+1", "1.5", "999999999999", "²", "٣", '""', "'", "#", "\0"],
    *["goblin.yaml", ".", "missing.yaml", "distance=", "distance=9m", *WORDS],
]
lines = st.tuples(
    st.sampled_from(sorted(COMMANDS)),
    st.lists(st.sampled_from(VOCABULARY) | st.text("aZ1 -\"“'#\\é\t", max_size=4), max_size=6),
).map(lambda parts: " ".join([parts[0], *parts[1]]))


@settings(max_examples=100)
@given(st.lists(lines | st.text(max_size=12), min_size=6, max_size=12))
def test_any_line_gives_a_result_or_a_clear_refusal(script):
    story = Story(SAMPLES).tell(TABLE + "add bison.yaml at 1")
    for line in script:
        start, _ = completions(line, story.game.scope)
        assert 0 <= start <= len(line)
        before = story.table
        with suppress(TablekeepError):
            foresee(line, story.game.scope)
        try:
            story.game.run(line)
        except TablekeepError as error:
            assert str(error)
            assert story.table is before
