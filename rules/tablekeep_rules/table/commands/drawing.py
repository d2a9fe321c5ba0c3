"""Reading `draw TABLE`."""

from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import pick
from tablekeep_rules.table.commands.words import LineReader
from tablekeep_rules.table.rolls.draw import Draw

_NONE = "There are no tables to draw on. Write one on a page of a campaign's notebook."


def read_draw(words: LineReader) -> Draw:
    """A link's "Page#Heading", in quotes, names the table "Page: Heading"."""
    tables = words.scope.tables()
    typed = words.phrase("a table's name", tables)
    if not tables:
        raise Refusal(_NONE)
    name = typed if typed in tables else typed.replace("#", ": ")
    return Draw(tables[pick(name, tables, missing="The notebook has no table called")])
