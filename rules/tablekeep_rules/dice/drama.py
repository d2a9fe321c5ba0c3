"""The drama die by itself, for a roll of which only the result is told (R4)."""

from tablekeep_rules.dice.roll import Die, Drama, Roll, checked_face, throw


def drama_of(face: int, sides: int) -> Drama | None:
    checked_face(face, sides)
    return throw(Roll((Die(sides),), drama_die=sides), lambda _: face).drama
