"""What one attack has done so far, and which due items are still its own."""

from collections.abc import Iterable
from typing import NamedTuple

from tablekeep_rules.host.history import UndoStep
from tablekeep_rules.host.host import Change, Host
from tablekeep_rules.table.core.events import Event
from tablekeep_rules.table.core.state import Due, Table
from tablekeep_rules.table.due import question_or_excuse


class _Chapter(NamedTuple):
    step: UndoStep
    events: tuple[Event, ...]


class AttackStory:
    def __init__(self, host: Host, change: Change, attacker: int, targets: tuple[int, ...]) -> None:
        """`change` is the attack itself."""
        self._host, self._fighters = host, (attacker, *targets)
        self._ids = self._made_due(change)
        self._dealt = any(due.kind == "damage" for due in self.owed(change.after))
        name, events = change.before[attacker].name, change.events
        # A reaction may have rolled before it, and a defense against an Ailment after it.
        self.roll = tuple(
            event
            for event in events
            if event.result and event.result.names[0] == name and event.rule in ("K1", "K2", "V7")
        )
        """A contest for each target. Empty for a cast that has only begun, or if it has no roll."""
        self.is_cast = not self.roll and len(change.after.casts(attacker)) > len(
            change.before.casts(attacker)
        )
        after = next((at for at, event in enumerate(events) if event in self.roll), 0)
        self._chapters = [_Chapter(host.history.done[-1], events[after:])]

    def follow(self, change: Change) -> None:
        """Its damage may be settled anywhere."""
        if change.cause == "action" and set(self.owed(change.before)) - set(change.after.due):
            self._chapters.append(_Chapter(self._host.history.done[-1], change.events))
            self._ids |= self._made_due(change)

    @property
    def is_undone(self) -> bool:
        return not self._stands(self._chapters[0])

    def owed(self, table: Table) -> list[Due]:
        """Its damage, and the ties, reactions and rolls that may lead to more."""
        return [due for due in table.due if due.id in self._ids]

    def text(self) -> str:
        """The latest first, since only a few lines are in sight."""
        first, *later = self._chapters
        note = self.roll[0].result.note if self.roll and self.roll[0].result else ""
        events = [e for one in reversed(later) if self._stands(one) for e in one.events]
        events += (event for event in first.events if event not in self.roll)
        if self._dealt:  # that an ability takes effect then goes without saying
            events = [event for event in events if event.rule != "V7" or event.result]
        table = self._host.table
        waiting = (
            f"Due for {table[due.who].name}: {question_or_excuse(table, due).title}"
            for due in self.owed(table)
            if due.kind != "damage"
        )
        return _joined([note, *(e.text for e in events if e.kind != "due"), *waiting])

    def _stands(self, chapter: _Chapter) -> bool:
        return any(step is chapter.step for step in reversed(self._host.history.done))

    def _made_due(self, change: Change) -> set[int]:
        new = (due for due in change.after.due if due.id >= change.before.next_id)
        return {due.id for due in new if (due.by or due.who) in self._fighters}


def _joined(sentences: Iterable[str]) -> str:
    return ". ".join(dict.fromkeys(sentence.rstrip(".") for sentence in sentences if sentence))
