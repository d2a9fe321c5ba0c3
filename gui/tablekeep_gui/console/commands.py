"""What each terminal command does. It is given its arguments, and gives the exit status."""

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path

from tablekeep_gui.console.text import character_text, table_text
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host import one_roll
from tablekeep_rules.host.checking import problems_in
from tablekeep_rules.host.disk import open_sheet
from tablekeep_rules.host.merging import merge_files
from tablekeep_rules.host.play import Game, script_lines
from tablekeep_rules.host.reports import character_data, roll_data, table_data
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.wording import count, percent

Arguments = argparse.Namespace


def open_character(path: Path) -> Character:
    """The file's warnings go to standard error."""
    file = open_sheet(path)
    for warning in file.warnings:
        print(warning, file=sys.stderr)
    return file.character


def _answer(arguments: Arguments, data: object, text: Callable[[], str]) -> int:
    print(json.dumps(data, indent=2) if arguments.json else text())
    return 0


def check(arguments: Arguments) -> int:
    problems = dict.fromkeys(problem for path in arguments.paths for problem in problems_in(path))
    for problem in problems:
        print(problem)
    return int(any(not problem.warning for problem in problems))


def merge(arguments: Arguments) -> int:
    for warning in merge_files(arguments.base, arguments.mine, arguments.theirs, arguments.out):
        print(warning, file=sys.stderr)
    return 0


def show(arguments: Arguments) -> int:
    character = open_character(arguments.file)
    return _answer(arguments, character_data(character), lambda: character_text(character))


def roll(arguments: Arguments) -> int:
    a = arguments
    host = one_roll.roll(open_character(a.file), a.names, a.dc, a.situation, a.dice, a.seed)
    if spare := len(host.table.typed_dice):
        print(f"warning: the roll had no use for the last {count(spare, 'face')}", file=sys.stderr)
    return _answer(a, roll_data(host.last), lambda: host.last.text if host.last else "")


def odds(arguments: Arguments) -> int:
    a = arguments
    if a.against and len(a.against) < 2:
        a.parser.error("--against takes a file and at least one name")
    character = open_character(a.file)
    if a.against:
        other = (open_character(Path(a.against[0])), a.against[1:], a.against_with)
        chance = one_roll.contest_odds((character, a.names, a.situation), other)
    else:
        chance = one_roll.odds(character, a.names, a.dc, a.situation)
    text = f"{chance} ({percent(chance)}) to {'win' if a.against else 'succeed'}"
    return _answer(a, {"success": str(chance)}, lambda: text)


def play(arguments: Arguments) -> int:
    script = None if arguments.script in (None, Path("-")) else arguments.script
    lines = script_lines(script or sys.stdin.buffer)
    game = Game(script.parent if script else Path(), arguments.seed)
    errors: list[object] = []
    try:
        game.play(lines)
    except TablekeepError as error:
        errors.append(error)
    if arguments.save:
        errors += game.keeper.save()
    host = game.host
    _answer(arguments, table_data(host.table, host.last), lambda: table_text(host))
    for problem in errors:
        print(problem, file=sys.stderr)
    return 1 if errors else 0
