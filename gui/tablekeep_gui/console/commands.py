"""Each subcommand's arguments, and what it does with them."""

import argparse
import json
import re
import sys
from collections.abc import Callable
from pathlib import Path

from tablekeep_gui.console import export as printing
from tablekeep_gui.console.files import run_check, run_merge
from tablekeep_gui.console.opening import open_character
from tablekeep_gui.console.text import character_text, table_text
from tablekeep_rules import __version__
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host import one_roll
from tablekeep_rules.host.play import Game, script_lines
from tablekeep_rules.host.reports import character_data, roll_data, table_data
from tablekeep_rules.wording import count, percent

Arguments = argparse.Namespace


def _answer(arguments: Arguments, data: object, text: Callable[[], str]) -> int:
    print(json.dumps(data, indent=2) if arguments.json else text())
    return 0


def _show(arguments: Arguments) -> int:
    character = open_character(arguments.file)
    return _answer(arguments, character_data(character), lambda: character_text(character))


def _roll(arguments: Arguments) -> int:
    a = arguments
    host = one_roll.roll(open_character(a.file), a.names, a.dc, a.situation, a.dice, a.seed)
    if spare := len(host.table.typed_dice):
        print(f"warning: the roll had no use for the last {count(spare, 'face')}", file=sys.stderr)
    return _answer(a, roll_data(host.last), lambda: host.last.text if host.last else "")


def _odds(arguments: Arguments, parser: argparse.ArgumentParser) -> int:
    a = arguments
    if a.against and len(a.against) < 2:
        parser.error("--against takes a file and at least one name")
    character = open_character(a.file)
    if a.against:
        other = (open_character(Path(a.against[0])), a.against[1:], a.against_with)
        chance = one_roll.contest_odds((character, a.names, a.situation), other)
    else:
        chance = one_roll.odds(character, a.names, a.dc, a.situation)
    text = f"{chance} ({percent(chance)}) to {'win' if a.against else 'succeed'}"
    return _answer(a, {"success": str(chance)}, lambda: text)


def _play(arguments: Arguments) -> int:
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


def _faces(text: str) -> list[int]:
    if not re.fullmatch(r"\s*[0-9]{1,9}([,\s]+[0-9]{1,9})*\s*", text):
        raise argparse.ArgumentTypeError("write faces like 7,3,20")
    return [int(face) for face in re.findall("[0-9]+", text)]


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tablekeep",
        usage="tablekeep [PATH ...]\n       tablekeep COMMAND ...",
        description="With no command, opens the window on sheets or a campaign folder.",
    )
    parser.add_argument("--version", action="version", version=f"Tablekeep {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="tablekeep")

    def command(
        name: str, summary: str, run: Callable[[Arguments], int]
    ) -> argparse.ArgumentParser:
        # No abbreviated flags: a later flag could make one ambiguous, and break a script.
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(run=run)
        return sub

    check = command(
        "check", "list every problem in sheets or rulesets", lambda a: run_check(a.paths)
    )
    check.add_argument("paths", nargs="+", type=Path, metavar="PATH")

    show = command("show", "print a sheet with everything computed", _show)
    roll = command("roll", "make one roll", _roll)
    odds = command("odds", "give a roll's exact odds", lambda a: _odds(a, odds))
    play = command("play", "run table commands", _play)
    for sub in (show, roll, odds):
        sub.add_argument("file", type=Path, metavar="FILE")
    situation = {"action": "append", "default": [], "metavar": "SITUATION"}
    for sub in (roll, odds):
        sub.add_argument("names", nargs="+", metavar="NAME", help="a node, Tier, weapon or ability")
        sub.add_argument("--with", dest="situation", help="such as lesser-boon or +2", **situation)  # type: ignore[arg-type]
    roll.add_argument("--dc", type=int, metavar="N", help="the difficulty")
    roll.add_argument("--dice", type=_faces, default=[], metavar="7,3,20", help="real dice")
    goal = odds.add_mutually_exclusive_group(required=True)
    goal.add_argument("--dc", type=int, metavar="N", help="the difficulty")
    goal.add_argument("--against", nargs="+", metavar=("FILE", "NAME"), help="the other side")
    odds.add_argument("--against-with", help="a situation of the other side's", **situation)  # type: ignore[arg-type]
    play.add_argument("script", nargs="?", type=Path, metavar="SCRIPT", help="else standard input")
    play.add_argument("--save", action="store_true", help="write the sheets that changed")
    for sub in (roll, play):
        sub.add_argument("--seed", type=int, metavar="N", help="make the app's dice repeatable")
    for sub in (show, roll, odds, play):
        sub.add_argument("--json", action="store_true", help="print JSON")

    export = command("export", "write printable sheets to a PDF", lambda a: printing.run(a, export))
    printing.add_arguments(export)

    merge = command(
        "merge",
        "merge two versions of a sheet",
        lambda a: run_merge(a.base, a.mine, a.theirs, a.out),
    )
    for version in ("base", "mine", "theirs"):
        merge.add_argument(version, type=Path, metavar=version.upper())
    merge.add_argument("-o", "--output", dest="out", type=Path, required=True, metavar="OUT")
    return parser


def run(words: list[str]) -> int:
    arguments = make_parser().parse_args(words)
    status: int = arguments.run(arguments)
    return status
