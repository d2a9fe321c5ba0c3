import pytest

from support.engine import Story
from tablekeep_rules.host.campaign.journal import Journal
from tablekeep_rules.host.campaign.recap import draft
from tablekeep_rules.host.campaign.sessions import SessionLog
from tablekeep_rules.table.editing.advancement import Award

FILES = {
    "Ada": "",
    "Rat": "kind: simple",
    "Ghost": "kind: npc",
    "Vane": "kind: npc\nalias: Masked *man*",
}


@pytest.fixture
def story(tmp_path):
    story = Story.among_samples(tmp_path, **FILES)
    story.record = SessionLog(story.host, tmp_path)
    story.host.listeners.append(story.record.follow)
    return story.tell("add ada.yaml at 9\nadd darren.yaml at 8\nsession")


def recap(story):
    """From the file, as next week's would be."""
    return draft(Journal(story.record.session.log_file).read_all())


def test_it_tells_the_fight_the_fallen_the_time_and_the_points(story):
    story.tell("""
        clock 17:00
        pass 1 hour
        pass 30 minutes
        add rat.yaml x3 at 5
        start
        give "Rat 1" Unconscious
        remove "Rat 1"
        give Ada Unconscious
        give Darren Dead
        undo
        end
        rest party
        earn Ada 3 gold
    """)
    story.host.perform(Award(story.host.table.pcs, 2))
    story.record.end()
    assert recap(story).splitlines() == [
        "*Day 1, 17:00 to Day 2, 02:30*",
        "",
        "- 1 hour 30 minutes passed.",
        "- A fight with Rat ×3, over 1 round. Rat went down. Ada fell.",
        "- The party rested.",
        "",
        "**Loot:** 3 Gold for Ada.",
        "",
        "**Earned:** 2 XP each for Ada and Darren.",
    ]


def test_it_keeps_what_the_players_do_not_know(story):
    story.tell("""
        add ghost.yaml at 2 hidden
        add vane.yaml at 1
        start
        give Ghost Dead
        give Vane Dead
        end
    """)
    text = recap(story)
    assert r"A fight with Masked \*man\*, over 1 round." in text
    assert "Ghost" not in text and "Vane" not in text


def test_a_death_outside_a_fight_is_told_once(story):
    story.tell("give Ada Unconscious\npass 1 hour\ngive Darren Dead")
    assert "- Ada fell.\n- 1 hour passed.\n- Darren died.\n" in recap(story)


def test_the_end_of_a_session_is_an_undo_step(story):
    story.record.end()
    story.tell("undo")
    assert next(story.record.sessions()).running
    story.tell("redo")
    assert not next(story.record.sessions()).running


def test_what_is_hidden_again_later_is_left_out(story):
    story.tell("""
        add vane.yaml at 1
        add ghost.yaml at 2
        name Vane
        start
        give Vane Dead
        give Ghost Dead
        hide Ghost
        end
        name Vane hide
    """)
    assert r"- A fight with Masked \*man\*, over 1 round. Masked \*man\* went down." in recap(story)


def test_a_session_may_end_in_the_middle_of_a_fight(story):
    story.tell("add rat.yaml x2 at 1\nstart\ngive 'Rat 2' Dead").record.end()
    assert "- A fight is still going on. Rat went down.\n" in recap(story)
