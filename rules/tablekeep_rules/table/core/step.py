"""One action under way: a private draft of the table, which a refusal simply discards."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from itertools import count
from typing import Any, ClassVar, Self, dataclass_transform

from tablekeep_rules.dice.roll import Thrower, checked_face
from tablekeep_rules.errors import Refusal
from tablekeep_rules.frozen import changed
from tablekeep_rules.ruleset.language.effects import Moment
from tablekeep_rules.ruleset.model import Amount, Mechanic
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.core import secrecy
from tablekeep_rules.table.core.aliases import Disguise, disguise_at, numbered_alias
from tablekeep_rules.table.core.events import Event, EventKind, Happening, Loss, Result, Topic
from tablekeep_rules.table.core.state import GM, AbilityUse, Creature, Due, Table

_BLANK_DUE, _AS_IT_IS = Due(0, "", GM), nullcontext()


class Step:
    def __init__(
        self, table: Table, thrower: Thrower, settle: Callable[["Step"], None], quiet: bool = False
    ) -> None:
        self._creatures = dict(table.creatures)
        self._thrower, self._settle = thrower, settle
        self.table = changed(table, creatures=self._creatures)
        self.events: list[Event] = []
        self.quiet = quiet
        """Nobody will read the log, so `events` stays empty. No rule may depend on either."""
        self.losses: list[Loss] = []
        self.departed: list[Creature] = []
        self.unsettled: dict[int, Character | None] = {}
        """Those whose sheets have changed, each as it was before."""
        self.is_settled = False
        """Nothing at all has changed since `settle` last looked."""
        self._start, self._playing = table, False
        self.secret = False
        self.thrown = 0
        self.happenings: list[Happening] = []
        """Those that triggers and reactions have yet to answer, which they do on settling."""
        self.chain: tuple[str, ...] = ()
        """The triggers and reactions that led to what is happening now."""
        self.fired = 0
        """How many triggers have changed something."""
        self.chained = {"triggers": 0, "reactions": 0}
        """How many triggers, and how many reactions, others of either have set off."""
        self._disguise: Disguise | None = None
        self._disguise_is_stale = True

    def __getitem__(self, who: int) -> Creature:
        try:
            return self._creatures[who]
        except KeyError:
            return self.table[who]

    def change(self, **fields: Any) -> None:
        self.table, self.is_settled = changed(self.table, **fields), False

    def new_id(self) -> int:
        self.change(next_id=self.table.next_id + 1)
        return self.table.next_id - 1

    def new_token(self) -> str:
        """For one use of an ability. A quiet step reuses them, so that the same sheets recur."""
        table = self.table
        if not self.quiet:
            return f"{table.key}{self.new_id()}"
        taken = {use.token for use in table.workings}
        taken.update(due.delivery.token if due.delivery else due.token for due in table.due)
        return next(token for n in count() if (token := f"{table.key}q{n}") not in taken)

    def put(self, creature: Creature) -> None:
        self._require_played(creature)
        old = self._creatures.get(creature.id)
        if old is None or creature.numbered_alias or creature.character.sheet.alias:
            creature = self._with_alias(creature, old)
        self._creatures[creature.id], self.is_settled = creature, False
        if old is None or old.character is not creature.character:
            self.unsettled.setdefault(creature.id, old.character if old else None)

    def _with_alias(self, creature: Creature, old: Creature | None) -> Creature:
        """Numbers an alias that is new to the creature, however it came by it."""
        own = creature.numbered_alias
        if creature.sheet.alias != (own.name if own else ""):
            own = numbered_alias(self.table, creature)
            creature = changed(creature, numbered_alias=own, named=creature.named and bool(own))
        if self._disguise_is_stale:
            return creature
        if old is None or (old.name, old.public_name) != (creature.name, creature.public_name):
            self._disguise_is_stale = bool(self._disguise or creature.numbered_alias)
        return creature

    def _aliases(self) -> Disguise | None:
        """Worked out for the first line, and again only after a name has changed."""
        if self._disguise_is_stale:
            # Settling may have forgotten those who left, before the last line that names them.
            unnamed = self._start.unnamed
            table = changed(self.table, unnamed=unnamed) if unnamed else self.table
            self._disguise, self._disguise_is_stale = disguise_at(table, self.departed), False
        return self._disguise

    def run(self, action: "Action") -> None:
        playing, self._playing = self._playing, not action.edits
        action.perform(self)
        self._playing = playing

    def settle(self) -> None:
        """Lets what follows from the changes so far happen now, and not only as the action ends."""
        self._settle(self)

    def _require_played(self, creature: Creature) -> None:
        if self._playing and (self.table.bestiary or self.table.stash_file):
            require_played(self.table, creature)

    def attempt(self, change: Callable[[], object]) -> bool:
        """Makes part of an action, or takes that part back if it is refused."""
        table, creatures, events = self.table, dict(self._creatures), len(self.events)
        happenings, losses = self.happenings.copy(), len(self.losses)
        try:
            change()
        except Refusal:
            self._creatures = creatures
            self.table = changed(table, creatures=creatures)
            del self.events[events:], self.losses[losses:]
            self.happenings, self._disguise_is_stale, self.is_settled = happenings, True, False
            return False
        return True

    def listens(self, who: int | None, *when: Moment) -> bool:
        """Whether it has anything that may answer one of those events."""
        creature = self._creatures.get(who or GM)
        return creature is not None and not creature.character.listens_for.isdisjoint(when)

    def happen(
        self,
        when: Moment,
        who: int | None,
        other: int | None = None,
        values: tuple[Amount, ...] = (),
        token: str = "",
    ) -> bool:
        """Returns whether the creature has anything that may answer it."""
        if not (who and self.listens(who, when)):
            return False
        self.happenings.append(Happening(when, who, other, values, self.chain, token))
        self.is_settled = False
        return True

    def following(self, chain: tuple[str, ...]) -> AbstractContextManager[None]:
        """What happens inside was caused by that chain of triggers."""
        return _AS_IT_IS if chain == self.chain else self._following(chain)

    @contextmanager
    def _following(self, chain: tuple[str, ...]) -> Iterator[None]:
        before, self.chain = self.chain, chain
        try:
            yield
        finally:
            self.chain = before

    def drop(self, who: int) -> None:
        self.departed.append(self._creatures.pop(who))
        self.is_settled = False

    def sort_creatures(self) -> None:
        """Ids grow, so this is the order of opening."""
        self._creatures = dict(sorted(self._creatures.items()))
        self.change(creatures=self._creatures)

    def update(self, who: int, **fields: Any) -> None:
        creature = self[who]
        if not fields.items() <= vars(creature).items():
            self.put(changed(creature, **fields))

    def write(self, who: int, **fields: Any) -> None:
        """Change fields of the creature's sheet."""
        self.recast(who, self[who].character.written(**fields))

    def recast(self, who: int, character: Character) -> None:
        """Gives the creature its character as `Character.written` has changed it."""
        creature = self[who]
        if character is not creature.character:
            self.put(changed(creature, character=character))

    def put_use(self, use: AbilityUse) -> None:
        uses = self.table.workings
        self.change(workings=tuple(use if w.token == use.token else w for w in uses))

    def drop_use(self, use: AbilityUse) -> None:
        self.change(workings=tuple(w for w in self.table.workings if w.token != use.token))

    def face(self, sides: int) -> int:
        """The next typed face, or the app's own once those run out."""
        self.thrown += 1
        typed = self.table.typed_dice
        if not typed:
            return self._thrower(sides)
        self.change(typed_dice=typed[1:])
        return checked_face(typed[0], sides)

    def say(
        self,
        text: str,
        *concerned: int | None,
        kind: EventKind = "change",
        rule: str = "",
        numbers: tuple[int, ...] = (),
        result: Result | None = None,
        bare: str | None = None,
        source: secrecy.Source = secrecy.OPEN,
        topic: Topic = "",
        facts: tuple[str, ...] = (),
    ) -> None:
        """Adds a line to the log. If it has figures or causes, `bare` is the line without them.

        The players read `bare` where they may not know those. An empty one tells them nothing.
        In their line and in `facts`, aliases take the place of names.
        """
        if self.quiet:
            return
        known = [self._creatures[who] for who in dict.fromkeys(concerned) if who in self._creatures]
        about = [*known, *(creature for creature in self.departed if creature.id in concerned)]
        sources = [source]
        for creature in known:
            self._require_played(creature)
            if bare is not None or kind in ("edit", "ruling", "due"):
                sources += secrecy.influences(self.table, creature)
                if kind != "change" and (was := self._start.creatures.get(creature.id)):
                    sources += secrecy.influences(self._start, was)
        parties = {one.by: one.secret for one in sources if one.by}
        parties |= {creature.id: creature.hidden for creature in about}
        secret = self.secret or any(creature.hidden for creature in about)
        text = f"Ruling: {text}" if kind == "ruling" else text
        veiled = any(one.secret for one in sources)
        told = "" if secret else secrecy.told(kind, text, bare, about, veiled)
        # The players have the title of a scene before them as the GM wrote it.
        if (told or facts) and topic != "scene" and (disguise := self._aliases()):
            told, facts = disguise(told), tuple(map(disguise, facts))
        numbers = tuple(one.result for one in result.outcomes) if result else numbers
        names, now = tuple(creature.name for creature in known), self.table.round
        hidden = tuple(who for who, is_hidden in parties.items() if is_hidden)
        ids = tuple(parties)
        line = kind, text, names, rule, numbers, secret, now, told, ids, hidden
        self.events.append(Event(*line, result, topic, facts))

    def fall_due(
        self, kind: str, who: int, what: str, rule: str, tell_cause: bool = False, **fields: Any
    ) -> None:
        """`fields` are the `Due`'s. The log says `what`, and with `tell_cause` the cause too."""
        number = self.table.next_id
        due = changed(
            _BLANK_DUE, id=number, kind=kind, who=who, rule=rule, chain=self.chain, **fields
        )
        self.change(due=(*self.table.due, due), next_id=number + 1)
        if self.quiet:
            return
        what += self.table.cause_of(due) if tell_cause else ""
        text, source = f"Due for {self[who].name}: {what}", secrecy.source_of(self.table, due)
        self.say(text, who, due.by, kind="due", rule=rule, source=source)

    def ask_ruling(self, who: int, question: str, rule: str, **fields: Any) -> None:
        self.fall_due("ruling", who, "", rule, tell_cause=True, cause=question, **fields)

    def dismiss(self, due: Due) -> None:
        self.change(due=tuple([other for other in self.table.due if other.id != due.id]))


@dataclass_transform(frozen_default=True)
class Action(ABC):
    """A frozen dataclass that names one change. Buttons, commands and scripts all make these."""

    edits: ClassVar[bool] = False
    """It may change a sheet of the bestiary, which is never played."""

    def __init_subclass__(cls) -> None:
        # A parent that is not a dataclass yet would pass on none of its fields.
        if any(issubclass(base, Action) and base is not Action for base in cls.__bases__):
            raise TypeError(f"{cls.__name__} must derive from Action itself, not from an action.")

    def __new__(cls, *_: Any, **__: Any) -> Self:
        # Made a dataclass on first use: doing so for every action would add a tenth to the launch.
        if "__dataclass_fields__" not in cls.__dict__:
            dataclass(frozen=True)(cls)
        return object.__new__(cls)

    @abstractmethod
    def label(self, table: Table) -> str:
        """What follows "Undo" in the menu, given the table as it stood before."""

    @abstractmethod
    def perform(self, step: Step) -> None:
        """Raises Refusal, with its reason, if the rules do not allow it."""


def require(creature: Creature, mechanic: Mechanic, what: str) -> None:
    if not creature.ruleset.has(mechanic):
        raise Refusal(f"{creature.name} plays by {creature.ruleset.title}, which has no {what}.")


def require_played(table: Table, creature: Creature) -> None:
    if table.in_bestiary(creature):
        what = f"{creature.name} is the bestiary's sheet, which is edited but never played"
        raise Refusal(f"{what}. Add a copy to the order.")
    if table.is_stash(creature):
        raise Refusal("The stash only holds the party's gear and coins.")


def require_awake(creature: Creature) -> None:
    if down := creature.character.out_cold:
        raise Refusal(f"{creature.name} is {down} and cannot act.")


def why_not_act(creature: Creature) -> str:
    """What keeps it from attacking and from using abilities, if anything."""
    character = creature.character
    if character.out_cold:
        return f"{creature.name} is {character.out_cold} and cannot act."
    for held in character.acting:
        if held.effect.cannot and held.effect.name:
            return f"{creature.name} cannot act, because of {held.effect.name}."
    return ""


def require_able(creature: Creature) -> None:
    if reason := why_not_act(creature):
        raise Refusal(reason)


def whom(table: Table, who: tuple[int, ...]) -> str:
    return table[who[0]].name if len(who) == 1 else f"{len(who)} creatures"
