"""A shot into a grapple, half of whose hits strike the ally (K5)."""

from collections.abc import Container

from tablekeep_rules.dice.roll import checked_face
from tablekeep_rules.table.core.step import Step


def may_stray(tags: Container[str]) -> bool:
    return "into-grapple" in tags


def throw_d2(step: Step, shot: str, typed: int | None, *concerned: int | None) -> bool:
    """Whether the shot strays. `typed` is a real d2's face."""
    face = step.face(2) if typed is None else checked_face(typed, 2)
    way = "strays to the ally" if face == 1 else "flies true"
    step.say(f"{shot} {way} (d2: {face})", *concerned, rule="K5", numbers=(face,))
    return face == 1


def who_is_struck(
    step: Step, shot: str, by: int | None, target: int, damage: int | None, typed: int | None = None
) -> int | None:
    """Whom a hit strikes. None, and the GM is asked, if it strays and nobody is in the grapple."""
    if not throw_d2(step, shot, typed, by, target):
        return target
    ally = next((who for who in step.table.partners(target) if who != by), None)
    if ally is None:
        hurting = "" if damage is None else f" for {damage}"
        asked = by if by and by in step.table.creatures else target
        step.ask_ruling(asked, f"The shot strikes an ally{hurting}. Which one?", "K5")
    return ally
