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
from tablekeep_rules.host.reports import character_data, forecast_data, roll_data, table_data
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.wording import count, percent

Arguments = argparse.Namespace


def open_character(path: Path) -> Character:
    """The file's warnings go to standard error."""
    file = open_sheet(path)
    for warning in file.warnings:
        print(warning, file=sys.stderr)
    return file.character


def show_progress(done: int, total: int) -> None:
    """Only to somebody who is watching."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{f'{done} of {total}' if done < total else '':20}\r", end="", file=sys.stderr)


def _answer(args: Arguments, data: object, text: Callable[[], str]) -> int:
    print(json.dumps(data, indent=2) if args.json else text())
    return 0


def check(args: Arguments) -> int:
    problems = dict.fromkeys(problem for path in args.paths for problem in problems_in(path))
    for problem in problems:
        print(problem)
    return int(any(not problem.warning for problem in problems))


def merge(args: Arguments) -> int:
    for warning in merge_files(args.base, args.mine, args.theirs, args.out):
        print(warning, file=sys.stderr)
    return 0


def show(args: Arguments) -> int:
    character = open_character(args.file)
    return _answer(args, character_data(character), lambda: character_text(character))


def roll(args: Arguments) -> int:
    character = open_character(args.file)
    host = one_roll.roll(character, args.names, args.dc, args.situation, args.dice, args.seed)
    if spare := len(host.table.typed_dice):
        print(f"warning: the roll had no use for the last {count(spare, 'face')}", file=sys.stderr)
    return _answer(args, roll_data(host.last), lambda: host.last.text if host.last else "")


def odds(args: Arguments) -> int:
    if args.against and len(args.against) < 2:
        args.parser.error("--against takes a file and at least one name")
    character = open_character(args.file)
    if args.against:
        other = (open_character(Path(args.against[0])), args.against[1:], args.against_with)
        chance = one_roll.contest_odds((character, args.names, args.situation), other)
    else:
        chance = one_roll.odds(character, args.names, args.dc, args.situation)
    text = f"{chance} ({percent(chance)}) to {'win' if args.against else 'succeed'}"
    return _answer(args, {"success": str(chance)}, lambda: text)


def play(args: Arguments) -> int:
    script = None if args.script in (None, Path("-")) else args.script
    lines = script_lines(script or sys.stdin.buffer)
    game = Game(script.parent if script else Path(), args.seed)
    errors: list[object] = []
    try:
        game.play(lines)
    except TablekeepError as error:
        errors.append(error)
    if args.save:
        errors += game.keeper.save()
    host = game.host
    _answer(args, table_data(host.table, host.last), lambda: table_text(host))
    for problem in errors:
        print(problem, file=sys.stderr)
    return 1 if errors else 0


def forecast(args: Arguments) -> int:
    from tablekeep_gui.console.forecast_text import forecast_text
    from tablekeep_rules.host.forecast.matchups import matchup_in
    from tablekeep_rules.host.forecast.runs import forecast_on_workers

    matchup = matchup_in(args.file, args.seed, args.focus)
    tally = forecast_on_workers(matchup, args.fights, args.jobs, show_progress)
    return _answer(args, forecast_data(tally), lambda: forecast_text(tally))
