"""The command language of the command bar and of `tablekeep play`."""

from contextlib import suppress

from tablekeep_rules.errors import Refusal, TablekeepError
from tablekeep_rules.names import fold, plain, suggestion
from tablekeep_rules.table.commands.grammar import COMMANDS, Order
from tablekeep_rules.table.commands.readers import TypeDice
from tablekeep_rules.table.commands.words import LineReader, Scope, quote, split

__all__ = ["COMMANDS", "Order", "Scope", "TypeDice", "completions", "parse", "quote"]


def _read(words: LineReader) -> Order:
    verb = words.text("a command", COMMANDS)
    if fold(verb) not in COMMANDS:
        raise Refusal(f"There is no command “{verb}”.{suggestion(verb, COMMANDS)}")
    command = COMMANDS[fold(verb)]
    words.usage = command.usage
    order = command.read(words)
    words.finish()
    return order


def parse(line: str, scope: Scope) -> Order | None:
    """None for an empty line or a comment."""
    words = split(line)
    if words and not words[-1].closed:
        raise Refusal("A quotation mark is not closed.")
    return _read(LineReader(words, scope)) if words else None


def completions(line: str, scope: Scope) -> tuple[int, list[str]]:
    """Where the word being typed starts, and what could stand there, quoted as need be."""
    with suppress(Refusal):
        whole = split(line)
        typing = whole.pop() if whole and whole[-1].end == len(line) else None
        words = LineReader(whole, scope)
        with suppress(TablekeepError):
            _read(words)
        start = plain(typing.text) if typing else ""
        options = [quote(o) for o in dict.fromkeys(words.offered) if plain(o).startswith(start)]
        return typing.start if typing else len(line), options
    return len(line), []
