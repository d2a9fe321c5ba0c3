"""Each table command, declared once: its usage, its summary, and the action that it reads as."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, cast

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import complete, nearest, pick
from tablekeep_rules.sheet.dice_pool import abilities_of, rollable_names
from tablekeep_rules.sheet.ranks import parse_rank
from tablekeep_rules.sheet.situation import PLAIN, Situation, parse_situation, words_for
from tablekeep_rules.sheet.subjects import subjects
from tablekeep_rules.table import (
    alone,
    attacks,
    casting,
    concentration,
    conditions,
    damage,
    distraction,
    due,
    editing,
    exerting,
    grappling,
    ongoing,
    overexertion,
    pools,
    rolls,
    roster,
    sequence,
    suffocation,
    time,
    upkeep,
)
from tablekeep_rules.table.asking import Answer
from tablekeep_rules.table.commands.words import Words
from tablekeep_rules.table.rolling import Side
from tablekeep_rules.table.state import Creature, Pace, Working
from tablekeep_rules.table.step import Action


@dataclass(frozen=True)
class TypeDice:
    faces: tuple[int, ...]


Order = Action | TypeDice | Literal["undo", "redo"]
"""All but an action are for the host."""
Reader = Callable[[Words], Order]


@dataclass(frozen=True)
class Command:
    usage: str
    summary: str
    read: Reader

    @property
    def verb(self) -> str:
        return self.usage.split()[0]


_ENDS = ("with", "vs", "dc", "dl", "at", "counter", "secret")


def _names(words: Words, creature: Creature) -> tuple[str, ...]:
    names = []
    while words.more(*rollable_names(creature.character), until=_ENDS):
        names.append(words.text("a node"))
    return tuple(names)


def _situation(words: Words, creature: Creature) -> Situation:
    if not words.keyword("with"):
        return PLAIN
    known = [word.name for word in words_for(creature.ruleset)]
    typed = [words.text("a situation", known)]
    while words.more(known, until=_ENDS[1:]):
        typed.append(words.text("a situation"))
    return parse_situation(word for word in typed if word.casefold() != "with")


def _side(words: Words) -> Side:
    creature = words.creature()
    return Side(creature.id, _names(words, creature), _situation(words, creature))


def _dc(words: Words) -> int | None:
    return words.number("the DC") if words.keyword("dc") or words.matching("dl") else None


def _rounds(words: Words) -> int | None:
    if not words.keyword("for"):
        return None
    rounds = words.number("the rounds")
    words.matching("rounds?")
    return rounds


def _add(words: Words) -> Action:
    character, source = words.scope.load(words.text("a file", words.scope.files()))
    copies, initiative, hidden = None, None, False
    while True:
        if many := words.matching("[x×]([0-9]{1,12})"):
            copies = int(many[1])
        elif words.keyword("at"):
            initiative = words.number("the initiative")
        elif words.keyword("hidden"):
            hidden = True
        else:
            return roster.Add(character, source, copies, initiative, hidden)


def _join(words: Words) -> Action:
    return roster.Join(
        (words.who(),), words.number("the initiative") if words.keyword("at") else None
    )


def _pass(words: Words) -> Action:
    amount, units = words.number("the time"), ("rounds", "minutes", "hours")
    unit = pick(words.text("the unit", units), units, missing="Time is not measured in")
    return time.PassTime(amount, cast(time.Unit, unit))


def _roll(words: Words) -> Action:
    creature = words.creature()
    names, dc = _names(words, creature), _dc(words)
    side = Side(creature.id, names, _situation(words, creature))
    return rolls.Check(side, _dc(words) if dc is None else dc, bool(words.keyword("secret")))


def _versus(words: Words) -> tuple[Side, Side]:
    first = _side(words)
    words.expect("vs")
    return first, _side(words)


def _contest(words: Words) -> Action:
    sides = list(_versus(words))
    while words.keyword("vs"):
        sides.append(_side(words))
    return rolls.Contest(tuple(sides), bool(words.keyword("secret")))


def _distract(words: Words) -> Action:
    creature = words.creature()
    names = _names(words, creature)
    words.expect("at")
    target = words.creature()
    added = _names(words, target)
    return distraction.Distract(
        Side(creature.id, names, _situation(words, creature)), target.id, added
    )


def _use(words: Words) -> Action:
    creature = words.creature()
    known = abilities_of(creature.character)
    typed = words.phrase("an ability", known, until=("on",))
    ability = pick(typed, known, missing=f"{creature.name} has no ability called")
    targets = [words.who()] if words.keyword("on") else []
    while targets and words.more(words.creatures()):
        targets.append(words.who())
    return casting.Use(creature.id, ability, tuple(targets))


def _workings(words: Words) -> list[Working]:
    creature = words.creature()
    named: dict[str, list[Working]] = {}
    for working in words.table.workings_of(creature.id):
        named.setdefault(working.name, []).append(working)
        if working.parent:
            named.setdefault(f"{working.parent}: {working.name}", []).append(working)
    typed = words.phrase("an ability", named)
    return named[pick(typed, named, missing=f"{creature.name} has nothing under way called")]


def _cease(words: Words) -> Action:
    """Of several uses: one still being cast, else the oldest."""
    return ongoing.Cease(min(_workings(words), key=lambda w: w.stage == "landed").token)


def _refresh(words: Words) -> Action:
    return upkeep.Refresh(min(_workings(words), key=lambda w: w.rounds != 0).token)


def _potential(words: Words) -> tuple[int, int, str]:
    creature, amount = words.creature(), words.number("the amount")
    typed = words.phrase("a pool", (pool.name for pool in creature.character.pools))
    return creature.id, amount, creature.character.pick_pool(typed).name


def _damage(words: Words) -> Action:
    creature, amount = words.creature(), words.number("the damage")
    known = [rule.name for rule in creature.ruleset.damage_types]
    typed = words.text("the type") if words.more(known) else ""
    kind = complete(typed, known)
    if kind is None and (close := nearest(typed, known, cutoff=0.8)):
        raise Refusal(f"There is no “{typed}” damage. Did you mean {close}?")
    return damage.Damage((creature.id,), amount, kind or typed)


def _give(words: Words) -> Action:
    creature = words.creature()
    known = [held.name for held in creature.sheet.conditions]
    known += (rule.name for rule in creature.ruleset.conditions)
    typed, stacks = words.text("a condition", known), words.maybe_number()
    keep, rounds = words.keyword("keep"), _rounds(words)
    condition, stacks = complete(typed, known) or typed, 1 if stacks is None else stacks
    return conditions.Give(
        (creature.id,), condition, stacks, rounds, bool(keep or words.keyword("keep"))
    )


def _clear(words: Words) -> Action:
    creature = words.creature()
    held = [condition.name for condition in creature.character.conditions]
    name = pick(words.text("a condition", held), held, missing=f"{creature.name} has no condition")
    return conditions.Clear((creature.id,), name, words.maybe_number())


def _effect(words: Words) -> Action:
    creature = words.creature()
    ailments = [rule.name for rule in creature.ruleset.conditions if rule.defense]
    groups = (*subjects(creature.character), ailments)
    typed = words.text("what it modifies", *groups)
    name = pick(typed, *groups, missing=f"{creature.name} has nothing to modify called")
    return ongoing.AddEffect((creature.id,), name, words.number("the change"), _rounds(words))


def _environment(words: Words) -> Action:
    known = [environment.name for environment in words.table.environments]
    typed = words.text("a name", known)
    return conditions.SetEnvironment(complete(typed, known) or typed, words.number("the Tier"))


def _pace(words: Words) -> Action:
    who, paces = words.who(), overexertion.PACES
    pace = pick(words.text("the pace", paces), paces, missing="There is no pace called")
    return overexertion.SetPace((who,), cast(Pace, pace))


def _set(words: Words) -> Action:
    creature = words.creature()
    character = creature.character
    own = [node.name for node in character.nodes] + [tier.name for tier in character.tiers]
    skills = [skill.name for skill in creature.ruleset.skills]
    typed = words.text("a node or Tier", own, skills)
    name = pick(typed, own, skills, missing=f"{creature.name} has no node or Tier called")
    value = (
        words.number("the Tier") if character.tier(name) else parse_rank(words.phrase("the rank"))
    )
    return editing.SetRank(creature.id, name, value)


def _choose(words: Words) -> Action:
    creature = words.creature()
    sheet = creature.sheet
    locks: list[tuple[str, Literal["abilities", "gear"], int]] = []
    locks += ((a.name, "abilities", i) for i, a in enumerate(sheet.abilities) if a.lock)
    locks += ((g.name, "gear", i) for i, g in enumerate(sheet.gear) if g.lock)
    names = [name for name, _, _ in locks]
    name = pick(words.text("an ability", names), names, missing=f"{creature.name} has no Lock on")
    named = [(section, i, getattr(sheet, section)[i].lock) for n, section, i in locks if n == name]
    section, index, lock = min(named, key=lambda found: bool(found[2].chosen))
    return editing.Choose(creature.id, section, index, words.phrase("an option", lock.open_options))


def _dice(words: Words) -> TypeDice:
    faces: list[int] = []
    while words.more():
        if listed := words.matching("([0-9]{1,12},)+[0-9]{0,12}"):
            faces += map(int, filter(None, listed[0].split(",")))
        else:
            faces.append(words.number("a face"))
    return TypeDice(tuple(limits.within(face, 1, limits.NUMBER, "A face") for face in faces))


def _resolve(words: Words) -> Action:
    return due.ResolveAll() if words.keyword("all") else due.Resolve(answer=Answer(dc=_dc(words)))


# fmt: off
_ALL = (
    Command("add FILE [xN] [at INITIATIVE] [hidden]",
            "Brings a sheet into the order, or N copies that never write to the file.", _add),
    Command("join WHO [at INITIATIVE]", "Puts an open sheet into the order.", _join),
    Command("remove WHO", "Takes a creature out of the order.",
            lambda w: roster.Remove((w.who(),), w.scope.keep_open)),
    Command("hide WHO", "Keeps a creature off the player screen.",
            lambda w: roster.Hide((w.who(),))),
    Command("reveal WHO", "Shows a hidden creature.", lambda w: roster.Hide((w.who(),), False)),
    Command("start", "Starts the sequence.", lambda w: sequence.Start()),
    Command("next", "Ends the active turn and starts the next.", lambda w: sequence.NextTurn()),
    Command("wait", "Puts off the rest of the active turn.", lambda w: sequence.Wait()),
    Command("act WHO", "Ends the active turn and resumes a waiting creature's.",
            lambda w: sequence.Act(w.who())),
    Command("end", "Ends the sequence.", lambda w: sequence.End()),
    Command("begin WHO", "For a player alone: starts their own turn.",
            lambda w: alone.StartOwnTurn(w.who())),
    Command("finish", "For a player alone: ends their turn.", lambda w: alone.EndOwnTurn()),
    Command("count", "For a player alone: somebody else's turn has ended.",
            lambda w: alone.CountTurn()),
    Command("pass N rounds|minutes|hours",
            "Passes time outside a sequence, until something falls due.", _pass),
    Command("session", "Starts a game session, which refills Luck.", lambda w: pools.NewSession()),
    Command("roll WHO NAME... [dc N] [with SITUATION...] [secret]", "Makes one roll.", _roll),
    Command("contest WHO NAME... [with ...] vs WHO NAME... [with ...] [vs ...] [secret]",
            "Rolls a contest of two or more.", _contest),
    Command("attack WHO [NAME...] [with ...] vs WHO [NAME...] [with ...] [counter]",
            "Attacks, by default with the first wielded weapon. A hit makes damage fall due.",
            lambda w: attacks.Attack(*_versus(w), counter=bool(w.keyword("counter")))),
    Command("distract WHO [NAME...] at WHO [NAME...] [with item]",
            "Tries to put an attacker off.", _distract),
    Command("grapple WHO WHO", "Puts two creatures into a grapple.",
            lambda w: grappling.Grapple(w.who(), w.who())),
    Command("escape WHO NAME... vs WHO NAME...", "Rolls to break free of a grapple.",
            lambda w: grappling.Escape(*_versus(w))),
    Command("release WHO WHO", "Lets go of a grapple.",
            lambda w: grappling.Release(w.who(), w.who())),
    Command("use WHO ABILITY [on WHO...]", "Pays for an ability and sets it going.", _use),
    Command("refresh WHO ABILITY", "Renews upkeep that is at 0 rounds.", _refresh),
    Command("cease WHO ABILITY", "Ends a cast, or what an ability landed.", _cease),
    Command("interrupt WHO", "Stops a creature's casts, with no refund.",
            lambda w: casting.Interrupt(w.who())),
    Command("land WHO", "Makes a creature's casts take effect now.",
            lambda w: casting.Land(w.who())),
    Command("concentrate WHO", "Calls for a concentration check.",
            lambda w: concentration.Concentrate(w.who())),
    Command("spend WHO N POOL", "Pays from a pool.", lambda w: pools.Spend(*_potential(w))),
    Command("restore WHO N POOL", "Gives points back to a pool.",
            lambda w: pools.Restore(*_potential(w))),
    Command("damage WHO N [TYPE]", "Deals a direct hit of N points, less armour.", _damage),
    Command("rest WHO", "Refills pools, and clears Fatigued and 1 Exhausted.",
            lambda w: pools.Rest((w.who(),))),
    Command("mend WHO", "Repairs armour that absorbs in total.", lambda w: damage.Mend(w.who())),
    Command("give WHO CONDITION [N] [for ROUNDS] [keep]",
            "Adds stacks; keep spares the opposite condition.", _give),
    Command("clear WHO CONDITION [N]", "Removes N stacks, or all.", _clear),
    Command("effect WHO NAME +N|-N [for ROUNDS]",
            "Changes a pool, value, node, Tier or kind of roll.", _effect),
    Command("environment NAME N", "Adds N Tiers to an Environment; 0 removes it.", _environment),
    Command("exert WHO", "Pushes harder now, for an Overexertion roll afterwards.",
            lambda w: exerting.Exert(w.who())),
    Command("pace WHO run|travel|normal", "Says which exertion clock runs.", _pace),
    Command("luck WHO EVENT-TIER [call]", "Rolls Luck against the world; call pays 1 Luck.",
            lambda w: rolls.Luck(w.who(), w.number("the event's Tier"), bool(w.keyword("call")))),
    Command("suffocate WHO [prepared]", "Starts counting air; prepared takes the most.",
            lambda w: suffocation.Suffocate(w.who(), bool(w.keyword("prepared")))),
    Command("breathe WHO", "Stops counting air.", lambda w: suffocation.Breathe((w.who(),))),
    Command("set WHO NAME VALUE", "Sets a rank or a Tier.", _set),
    Command("choose WHO ABILITY OPTION", "Makes a Lock's first choice, for good.", _choose),
    Command("dice [FACE...]", "Queues real dice for the next rolls.", _dice),
    Command("resolve [dc N | all]", "Settles the oldest due item, or all that need no decision.",
            _resolve),
    Command("skip", "Dismisses the oldest due item.", lambda w: due.Skip()),
    Command("undo", "Takes back the last step.", lambda w: "undo"),
    Command("redo", "Brings back an undone step, with the same dice.", lambda w: "redo"),
)
# fmt: on
COMMANDS = {command.verb: command for command in _ALL}
