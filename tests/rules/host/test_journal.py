import json
import signal
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.samples import copy_sample
from tablekeep_rules.errors import Refusal, TablekeepError
from tablekeep_rules.files.campaign.sessions import Session, all_sessions
from tablekeep_rules.host.campaign.export import markdown
from tablekeep_rules.host.campaign.journal import Journal, LogFilter
from tablekeep_rules.host.campaign.notes import Notes
from tablekeep_rules.host.campaign.sessions import SessionLog
from tablekeep_rules.host.log import KEPT_LINES, Line
from tablekeep_rules.host.play import Game
from tablekeep_rules.table.core.events import Event


def write(path, *texts):
    journal = Journal(path)
    journal.add([Line(Event("change", text), 1e9) for text in texts])
    journal.flush()


def read(path):
    return [line.event.text for line in Journal(path).read_all()]


def sit_down(home):
    for name in ("darren", "goblin"):
        copy_sample(name, home)
    game = Game(home, seed=1)
    session_log = SessionLog(game.host, home)
    game.host.listeners.append(session_log.follow)
    game.run("add darren.yaml at 5")
    return game, session_log


def undone(path):
    return [line.event.text for line in Journal(path).read_all() if line.undone]


@given(st.lists(st.text(st.characters())))
def test_any_text_comes_back(tmp_path_factory, texts):
    path = tmp_path_factory.mktemp("log") / "log.jsonl"
    texts = [text.encode("utf-16", "surrogatepass").decode("utf-16", "replace") for text in texts]
    write(path, *texts)
    assert read(path) == texts


def test_a_log_cut_at_any_byte_keeps_its_whole_lines_and_takes_new_ones(tmp_path):
    path = tmp_path / "log.jsonl"
    write(path, "één", "two")
    whole = path.read_bytes()
    for cut in range(len(whole)):
        path.write_bytes(whole[:cut])
        write(path, "new")
        survivors = max(whole[:cut].count(b"}") - 1, 0)
        assert read(path) == [*["één", "two"][:survivors], "new"]


def test_foreign_lines_are_passed_over(tmp_path):
    path = tmp_path / "log.jsonl"
    write(path, "one")
    junk = [b"[]", b"\xff\x00", b'{"n": "x"}', b'{"undone": true, "from": 5, "to": 1e99}']
    path.write_bytes(path.read_bytes() + b"\n".join([*junk, b"[" * 100_000]))
    assert read(path) == ["one"]


def test_a_long_log_opens_at_its_end(tmp_path):
    path, texts = tmp_path / "log.jsonl", [f"línea {n}" for n in range(5_000)]
    write(path, *texts)
    journal = Journal(path)
    assert 0 < len(journal.lines) < 1_000
    assert journal.next_number == 5_000
    assert [line.event.text for line in journal.read_all()] == texts


def test_memory_is_bounded():
    journal, lines = Journal(None), [Line(Event("change", "x"), 1e9)] * (KEPT_LINES + 1)
    journal.add(lines)
    assert len(journal.lines) < KEPT_LINES
    assert journal.end == KEPT_LINES + 1


def test_a_killed_process_has_lost_no_line(tmp_path):
    copy_sample("darren", tmp_path)
    script = """if True:
        import pathlib, sys
        from tablekeep_rules.host.campaign.sessions import SessionLog
        from tablekeep_rules.host.play import Game
        game = Game(pathlib.Path(sys.argv[1]))
        game.host.listeners.append(SessionLog(game.host, game.folder).follow)
        game.play(["add darren.yaml at 5", "spend Darren 2 Energy"])
        print(game.host.log.end, flush=True)
        input()
    """
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, tmp_path], **pipes) as child:
        logged = int(child.stdout.readline())
        child.kill()
    assert child.returncode in (-getattr(signal, "SIGKILL", 0), 1)
    assert len(read(tmp_path / "log.jsonl")) == logged == 2


def test_undo_and_redo_reach_the_file_in_a_later_sitting_too(tmp_path):
    sit_down(tmp_path)
    game, _ = sit_down(tmp_path)
    game.play(["spend Darren 1 Energy", "spend Darren 2 Resolve", "undo", "undo", "redo"])
    (struck,) = undone(tmp_path / "log.jsonl")
    assert "Resolve" in struck


def test_a_session_refills_luck_and_takes_over_the_log(tmp_path):
    game, session_log = sit_down(tmp_path)
    game.play(["spend Darren 2 Luck", "session", "spend Darren 1 Energy", "session"])
    assert game.host.table[1].character.pool("Luck").left == 3
    second, first, before = all_sessions(tmp_path)
    assert (second.running, first.running, before.number) == (True, False, 0)
    assert any("Energy" in text for text in read(first.log_file))
    game.play(["undo", "undo"])
    assert ["Energy" in text for text in undone(first.log_file)] == [True]
    session_log.end()
    assert not next(all_sessions(tmp_path)).running
    with pytest.raises(Refusal, match="No game session is running"):
        session_log.end()


def test_an_undone_session_gives_way_to_the_one_before_and_can_come_back(tmp_path):
    game, session_log = sit_down(tmp_path)
    game.play(["session", "session", "spend Darren 1 Energy", "undo", "undo"])
    assert [(one.number, one.running) for one in all_sessions(tmp_path)] == [(1, True), (0, False)]
    game.play(["redo", "redo"])
    assert [one.running for one in all_sessions(tmp_path)] == [True, False, False]
    assert "Energy" in read(session_log.session.log_file)[-1]
    assert undone(session_log.session.log_file) == []
    game.play(["undo", "undo", "spend Darren 1 Resolve", "undo", "session"])
    second, first, _ = all_sessions(tmp_path)
    assert (second.number, len(read(second.log_file))) == (2, 1)
    assert ["Resolve" in text for text in undone(first.log_file)] == [True]


def test_a_title_is_kept_and_one_that_cannot_be_is_refused(tmp_path):
    game, session_log = sit_down(tmp_path)
    game.run("session")
    session_log.retitle(session_log.session, " The ford ")
    assert next(all_sessions(tmp_path)).title == session_log.session.title == "The ford"
    (session_log.session.folder / "session.yaml").write_text("title: [")
    with pytest.raises(TablekeepError):
        session_log.retitle(next(all_sessions(tmp_path)), "The bridge")
    assert (session_log.session.title, session_log.unsaved) == ("The ford", False)


def test_the_players_export_has_no_enemys_figures_and_nothing_undone(tmp_path):
    game, session_log = sit_down(tmp_path)
    game.play(["add goblin.yaml x1 at 3", "damage Darren 5", "damage 'Goblin 1' 3"])
    game.play(["add goblin.yaml x1 at 2", "undo"])
    lines = markdown(session_log.session, LogFilter(), players={"Darren"}).splitlines()
    (hurt,) = (line for line in lines if "Goblin 1 loses" in line)
    assert hurt.endswith(" Grit")
    assert any("Darren loses 3 Grit" in line and "9 left" in line for line in lines)
    assert not any("Goblin 2" in line for line in lines)


def test_lines_wait_for_a_disk_that_refuses(tmp_path):
    path = tmp_path / "log.jsonl"
    journal = Journal(path)
    path.mkdir()
    journal.add([Line(Event("change", "kept"), 1e9)])
    with pytest.raises(TablekeepError, match="cannot be written"):
        journal.flush()
    path.rmdir()
    journal.flush()
    assert read(path) == ["kept"]
    assert json.loads(path.read_text().splitlines()[0]) == {"format": 1}


def test_a_write_that_the_disk_cuts_short_repeats_no_line(tmp_path):
    resource = pytest.importorskip("resource")
    write(path := tmp_path / "log.jsonl", "first")
    journal, texts = Journal(path), [f"line {n}" for n in range(20)]
    journal.add([Line(Event("change", text), 1e9) for text in texts])
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (600, limit[1]))
    try:
        with pytest.raises(TablekeepError, match="cannot be written"):
            journal.flush()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    journal.flush()
    assert read(path) == ["first", *texts]


def test_markdown_keeps_text_as_text_and_secrets_from_players(tmp_path):
    game, session_log = sit_down(tmp_path)
    game.play(["session", "add goblin.yaml x1 at 3 hidden", "start", "give Darren <b>*x*</b>"])
    game.play(["roll Darren Power", "undo"])
    session_log.session.write_notes("The ferryman lied.")
    whole = markdown(session_log.session, LogFilter())
    assert whole.startswith("# Session 1\n")
    for part in ("The ferryman lied.", "### Round 1", r"\<b\>\*x\*\</b\>", "~~ (undone)", "Goblin"):
        assert part in whole
    public = markdown(session_log.session, LogFilter(), players={"Darren"})
    assert "Darren" in public and "Goblin" not in public and "ferryman" not in public
    assert "Darren" not in markdown(session_log.session, LogFilter(creature="Goblin 1"))


def test_notes_keep_what_another_editor_added(tmp_path):
    session = Session(tmp_path)
    session.write_notes("Start.")
    notes = Notes(session)
    session.write_notes("Start.\nTheirs.")
    notes.text = "Start. Mine."
    notes.save()
    kept = notes.text
    assert kept == session.read_notes()
    assert kept.startswith("Start. Mine.") and kept.endswith("Theirs.")
    session.write_notes("All new.")
    notes.save()
    assert notes.text == "All new."
