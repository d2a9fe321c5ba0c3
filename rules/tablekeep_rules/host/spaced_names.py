"""Names with spaces and no quotes, which the command bar takes and a script may not."""

from tablekeep_rules.errors import Refusal, TablekeepError
from tablekeep_rules.names import plain
from tablekeep_rules.table.commands import Scope, completions, parse
from tablekeep_rules.table.commands.words import Token, split

_MOST_WORDS = 40


def parses(line: str, scope: Scope) -> bool:
    try:
        parse(line, scope)
    except TablekeepError:
        return False
    return True


def _words(line: str) -> list[Token]:
    try:
        words = split(line)
    except Refusal:
        return []
    return words if len(words) <= _MOST_WORDS else []


def _spaced_options(head: str, scope: Scope) -> dict[str, list[str]]:
    """The names of several words that could follow `head`: each in quotes, and its words."""
    quoted = (option for option in completions(head, scope)[1] if " " in option)
    return {option: plain(option[1:-1]).split() for option in quoted}


def _quoted(line: str, scope: Scope) -> str:
    """With quotes round each run of words that spells a whole name; the longest, of several."""
    place = 1
    while place < len(words := _words(line)) - 1:
        head, rest = line[: words[place].start], words[place:]
        typed = ["" if word.quoted else plain(word.text) for word in rest]
        options = _spaced_options(head, scope)
        if spelt := [name for name, parts in options.items() if typed[: len(parts)] == parts]:
            exact = f'"{line[rest[0].start :]}'.casefold()
            name = max(spelt, key=lambda n: (len(options[n]), exact.startswith(n[:-1].casefold())))
            line = head + name + line[rest[len(options[name]) - 1].end :]
        place += 1
    return line


def as_meant(line: str, scope: Scope) -> str:
    """`damage Rat 2 4` hurts Rat 2; but `damage Rat 2`, which then lacks a number, hurts Rat."""
    quoted = _quoted(line, scope)
    keeps = quoted != line and not parses(quoted, scope) and parses(line, scope)
    return line if keeps else quoted


def spaced_completions(line: str, scope: Scope) -> list[tuple[str, str]]:
    """What could end the line: each name or word, and the line with it."""
    line, found = _quoted(line, scope), []
    words = _words(line)
    for word in words[1:]:
        typed = plain(line[word.start :]) + " " * line.endswith(" ")
        if " " in typed and not word.quoted:
            head = line[: word.start]
            options = _spaced_options(head, scope).items()
            found += [
                (name, head + name) for name, parts in options if " ".join(parts).startswith(typed)
            ]
    start, options_next = completions(line, scope)
    return found + [(option, line[:start] + option) for option in options_next]
