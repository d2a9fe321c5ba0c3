"""How creatures choose in a forecast (T5). It only names actions, which `apply` then performs."""

from collections.abc import Container, Mapping, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.remembering import remembered_for_rolls
from tablekeep_rules.sheet.situation import PLAIN
from tablekeep_rules.table.abilities import reactions, upkeep
from tablekeep_rules.table.abilities.attacking import AnsweredAttack, Reaction
from tablekeep_rules.table.abilities.casting import Use
from tablekeep_rules.table.combat import attacks
from tablekeep_rules.table.core.events import Happening
from tablekeep_rules.table.core.questions import Answer
from tablekeep_rules.table.core.state import Creature, Due, Table
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.due import Resolve, Skip
from tablekeep_rules.table.forecast.appraiser import Appraiser
from tablekeep_rules.table.forecast.moves import (
    AREA_TARGETS,
    Move,
    affordable,
    can_pay,
    health_left,
    in_event,
    times,
)
from tablekeep_rules.table.forecast.worth import Worth, marks
from tablekeep_rules.table.rolls.rolling import Side

_OFF_HAND = PLAIN.plus("off-hand")
_OLDEST = Resolve()

Foe = tuple[int, frozenset[str]]
"""Its kind, and what it is under."""


class Choice(NamedTuple):
    worth: float
    move: Move
    prepares: bool
    """It is a buff or a hindrance, and so best made before an attack."""
    targets: tuple[int, ...] = ()


@remembered_for_rolls
def _wields_two(character: Character) -> bool:
    armed = sum(item.count for item in character.wielded if item.is_weapon)
    return armed > 1 and character.ruleset.has(Mechanic.DUAL_WIELDING)


def _lasting(worth: Worth, under: frozenset[str]) -> float:
    """Nothing is put on a creature twice."""
    return 0 if worth.leaves <= under else worth.lasting


def _is_coming(table: Table, move: Move, target: int) -> bool:
    """Somebody is casting the same at that target."""
    casts = [use.name for use in table.workings if use.stage != "landed" and target in use.targets]
    return bool(move.use and move.use.name in casts)


class Policy:
    def __init__(self, appraiser: Appraiser, kinds: Mapping[str, int]) -> None:
        """`kinds` gives, by each creature's name, the one that stands for it with the appraiser."""
        self._appraiser, self._kinds = appraiser, kinds
        self._hostile, self._helped = cache(self._hostile_choices), cache(self._kinds_helped)
        self._has_healer, self._in_event = cache(self._side_heals), cache(in_event)

    def moves(self, creature: Creature, reacting: bool = False) -> tuple[Move, ...]:
        """Those that it can pay for."""
        character = creature.character
        return affordable(character, self._appraiser.moves(self._kinds[character.name], reacting))

    def _is_open(self, table: Table, user: Creature, move: Move) -> bool:
        """It has room to keep it up, and would not fell itself."""
        if not move.use:
            return True
        if attribute := move.use.ability.upkeep:
            held, limit = upkeep.load(table, user.id, attribute)
            if held >= limit:
                return False
        risk = self._appraiser.risk(self._kinds[user.name], move)
        return risk <= 0 or risk < health_left(user.character)

    def _is_wasted(
        self, table: Table, kind: int, move: Move, target: int, foes: Sequence[int]
    ) -> bool:
        """What runs out is kept for a stronger foe, if the target could not take half of it."""
        half = (
            self._appraiser.worth(kind, move, self._kinds[table.creatures[target].name]).damage / 2
        )
        if health_left(table.creatures[target].character) >= half:
            return False
        return any(health_left(table.creatures[who].character) >= half for who in foes)

    def _pays(self, kind: int, move: Move, worth: float) -> bool:
        """It is worth more than the damage that its cost would have bought."""
        return worth > self._appraiser.price(kind, move)

    def _hostile_choices(
        self, kind: int, moves: tuple[Move, ...], *foes: Foe
    ) -> tuple[list[Choice], bool]:
        """With one weapon at most, and whether any of them would hurt the first foe."""
        found, armed = [], []
        for move in (move for move in moves if move.at_others):
            worths = [(self._appraiser.worth(kind, move, foe), under) for foe, under in foes]
            del worths[move.reach :]
            total = sum(w.damage - w.healing + w.own - _lasting(w, under) for w, under in worths)
            if not move.use:
                armed.append(Choice(total, move, prepares=False))
            elif worths[0][0].damage and total > 0:
                found.append(Choice(total, move, prepares=False))
            elif self._pays(kind, move, total):
                found.append(Choice(total, move, prepares=True))
        armed.sort(key=lambda one: (one.worth <= 0, one.move.readiness, -one.worth))
        found = armed[:1] + found
        return found, any(one.worth > 0 and not one.prepares for one in found)

    def _against(
        self, table: Table, kind: int, moves: tuple[Move, ...], foes: Sequence[int]
    ) -> list[Choice]:
        """What it could do to the first foe whom it can hurt, or failing that to the first."""
        first, reach = None, max([move.reach for move in moves])
        for place in range(len(foes)):
            aimed = (*foes[place : place + AREA_TARGETS], *foes[:place])[:reach]
            seen = [table.creatures[who].character for who in aimed]
            found, hurts = self._hostile(
                kind, moves, *[(self._kinds[c.name], marks(c)) for c in seen]
            )
            first = (found, aimed) if hurts or not first else first
            if hurts:
                break
        found, aimed = first or ([], ())
        return [
            Choice(worth, move, prepares, aimed[: move.reach])
            for worth, move, prepares, _ in found
            if not (prepares and _is_coming(table, move, aimed[0]))
            and not (move.runs_out and self._is_wasted(table, kind, move, aimed[0], foes))
        ]

    def _kinds_helped(self, kind: int, move: Move) -> dict[int, Worth]:
        if not move.use or move.use.ability.is_attack:
            return {}
        friends = self._appraiser.friends(kind) if move.at_others else (kind,)
        worths = {one: self._appraiser.worth(kind, move, one) for one in friends}
        return {one: worth for one, worth in worths.items() if worth.healing or worth.lasting > 0}

    def _for_friends(
        self, table: Table, kind: int, move: Move, friends: Sequence[int]
    ) -> Choice | None:
        helped, found = self._helped(kind, move), []
        for who in friends:
            friend = table.creatures[who].character
            if not (worth := helped.get(self._kinds[friend.name])) or friend.is_dead:
                continue
            total, health = worth.own - worth.damage, friend.health
            total += worth.lasting and _lasting(worth, marks(friend))
            if health and worth.healing and 2 * health.used >= health.total > 0:
                total += min(worth.healing, health.used)
                total += 0 if health.left else self._appraiser.threat(self._kinds[friend.name])
                wanted, prepares = total > 0, False
            else:
                wanted, prepares = not friend.out_cold and self._pays(kind, move, total), True
            if wanted and not _is_coming(table, move, who):
                found.append(Choice(total, move, prepares, (who,)))
        if not found[1:]:
            return found[0] if found else None
        found = sorted(found, key=lambda one: -one.worth)[: move.reach]
        targets = tuple(one.targets[0] for one in found)
        return Choice(sum(one.worth for one in found), move, found[0].prepares, targets)

    def choose(
        self,
        table: Table,
        who: int,
        moves: Sequence[Move],
        friends: Sequence[int],
        foes: Sequence[int],
    ) -> Choice | None:
        """`friends` include itself and the fallen. `foes` stand, and the first is its target."""
        creature = table.creatures[who]
        user, kind = creature.character, self._kinds[creature.name]
        moves = tuple([move for move in moves if self._is_open(table, creature, move)])
        choices = self._against(table, kind, moves, foes) if moves else []
        for move in moves:
            if self._helped(kind, move):
                best = self._for_friends(table, kind, move, friends if move.at_others else (who,))
                choices += [best] if best else []
        if not choices[1:]:
            return choices[0] if choices else None
        # Three quick blows may be worth more than one heavy one.
        choices.sort(key=lambda one: -one.worth * (1 if one.prepares else times(user, one.move)))
        best, *others = choices
        before = (c for c in others if c.prepares and can_pay(user, c.move.cost, best.move.cost))
        return best if best.prepares else next(before, best)

    def action(self, table: Table, who: int, choice: Choice) -> Action:
        move = choice.move
        if move.use:
            return Use(who, move.handle, choice.targets, pay=move.pay)
        names = move.names(table.creatures[who].character)
        return self._strike(table, Side(who, names), choice.targets[0])

    def may_rise(self, table: Table, who: int) -> bool:
        """Whether one who is down could still matter: by waking, healing or its effects."""
        character = table.creatures[who].character
        if character.listens_for or table.uses_of(who) or who in table.waiting:
            return True
        return (
            not character.health
            or bool(character.health.left)
            or self._has_healer(self._kinds[character.name])
        )

    def _side_heals(self, kind: int) -> bool:
        """Anybody on its side has an ability that may reach another."""
        moves = (
            (friend, move)
            for friend in self._appraiser.friends(kind)
            for reacting in (False, True)
            for move in self._appraiser.moves(friend, reacting)
        )
        return any(move.at_others and self._helped(friend, move) for friend, move in moves)

    def has_off_hand(self, table: Table, who: int) -> bool:
        character = table.creatures[who].character
        return _wields_two(character) and bool(attacks.off_hand_weapons(table, who))

    def off_hand_attack(self, table: Table, who: int, target: int) -> Action:
        return self._strike(table, Side(who, situation=_OFF_HAND), target)

    def _strike(self, table: Table, attacker: Side, target: int) -> Action:
        """The target defends, with its best reaction if it has one."""
        attack, defender = attacks.Attack(attacker, Side(target)), table.creatures[target]
        if "is attacked" not in defender.character.listens_for:
            return attack
        ready = {m: m.use.ability for m in self.moves(defender, reacting=True) if m.use}
        ready = {move: ability for move, ability in ready.items() if ability.when == "is attacked"}
        if any(ability.if_ for ability in ready.values()):
            manner = attacks.manner_of(attack.plans(table)[0])
            event = Happening("is attacked", target, attacker.who, manner)
            allowed: Container[str] = {one.handle for one in reactions.open_to(table, event)}
            ready = {move: ability for move, ability in ready.items() if move.handle in allowed}
        move = self._reaction(table, defender, list(ready), attacker.who)
        return AnsweredAttack(attack, Reaction(target, move.handle, move.pay)) if move else attack

    def _reaction(
        self, table: Table, user: Creature, moves: Sequence[Move], other: int | None
    ) -> Move | None:
        """The one that is worth most, if it pays. `other` is the other creature in its event."""
        kind, second = self._kinds[user.name], table.creatures.get(other or 0)
        second = second if second and second.name in self._kinds else None
        foe = self._kinds[second.name] if second else None
        foe = None if foe in self._appraiser.friends(kind) else foe

        def worth_of(move: Move) -> float:
            aimed = second and move.use and move.use.ability.target == "other"
            target = (second if second and aimed else user).character
            worth = self._appraiser.worth(
                kind, move, self._kinds[target.name], None if aimed else foe
            )
            gain = _lasting(worth, marks(target)) - worth.damage
            if worth.healing and (health := target.health):
                gain += min(worth.healing, health.used) if health.left else inf
            return worth.own + (-gain if aimed and foe else gain)

        worths = {move: worth_of(move) for move in moves if self._is_open(table, user, move)}
        paying = (move for move, worth in worths.items() if self._pays(kind, move, worth))
        return max(paying, key=worths.__getitem__, default=None)

    def answer(self, table: Table, due: Due) -> Action:
        """To the oldest due item. A tie is a miss, and of other rulings only a death is made."""
        match due.kind:
            case "ruling":
                return _OLDEST if due.tie == "death" else Skip()
            case "refresh":
                use = table.ability_use(due.token)
                wanted = use and any(not table[who].character.out_cold for who in use.targets)
                return _OLDEST if wanted else Skip()
            case "reaction" if table[due.who].name not in self._kinds:
                return Skip()
            case "reaction":
                user = table[due.who]
                offered = [m for m in self.moves(user, reacting=True) if m.handle == due.cause]
                offered = [self._in_event(move, due.values) for move in offered]
                if not (move := self._reaction(table, user, offered, due.by)):
                    return Skip()
                return Resolve(answer=Answer(option="" if move.pay is None else f"Pay {move.pay}"))
        return _OLDEST
