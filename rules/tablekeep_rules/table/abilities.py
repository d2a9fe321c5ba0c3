"""An ability taking effect: its roll, its effects and its damage (V7)."""

from dataclasses import replace

from tablekeep_rules.dice.odds import chance_to_win
from tablekeep_rules.sheet.headings import damage_text
from tablekeep_rules.sheet.rolls import Plan, plan_roll
from tablekeep_rules.table import attacks, damage, ongoing, rolling, strays
from tablekeep_rules.table.asking import AS_IT_STANDS, Answer, Question, check_question
from tablekeep_rules.table.rolling import Side
from tablekeep_rules.table.state import Due, Table, Working
from tablekeep_rules.table.step import Step
from tablekeep_rules.wording import count, listed


def targets(table: Table, working: Working) -> tuple[int, ...]:
    """Those still at the table."""
    return tuple(who for who in working.targets if who in table.creatures)


def aimed_at(table: Table, working: Working) -> str:
    return working.elsewhere or listed([table[who].name for who in targets(table, working)])


def defense_elsewhere(working: Working) -> str:
    """What a target that is not at the table rolls against it, if anything."""
    return " › ".join(working.ability.defense) if working.elsewhere else ""


def take_effect(step: Step, working: Working) -> None:
    if not (working.elsewhere or targets(step.table, working)):
        ongoing.end(step, working, "lands on nobody", "S5")
    elif working.ability.roll:
        step.put_working(replace(working, stage="rolling", turns=0))
        what = f"the roll for {working.name}"
        step.fall_due(
            "ability", working.creator, what, "V7", token=working.token, cause=working.name
        )
    else:
        hit = targets(step.table, working)
        _land(step, working, hit)
        if working.ability.damage is not None:
            _hurt(step, working, dict.fromkeys(hit, working.ability.damage), working.ability.damage)


def _lasts(working: Working) -> bool:
    ability = working.ability
    return bool(ability.effects or ability.upkeep or ability.duration is not None)


def _land(step: Step, working: Working, hit: tuple[int, ...], proviso: str = "") -> None:
    landed = replace(
        working,
        targets=hit,
        stage="landed",
        turns=0,
        rounds=working.ability.duration,
        fresh=step.table.in_sequence(working.creator),
    )
    step.drop_working(working)
    if _lasts(working):
        step.change(workings=(*step.table.workings, landed))
    _put_effects(step, landed, proviso)


def land_also(step: Step, working: Working, who: int) -> None:
    """On one more target, as when the GM gives a tie to its user."""
    if working.stage != "landed":
        _land(step, working, (who,))
    elif who not in working.targets:
        step.put_working(replace(working, targets=(*working.targets, who)))
        _put_effects(step, replace(working, targets=(who,)))


def _put_effects(step: Step, working: Working, proviso: str = "") -> None:
    effects = [
        replace(effect, name=working.name, rounds=working.rounds, token=working.token)
        for effect in working.ability.effects
    ]
    for who in working.targets:
        step.write(who, effects=(*step[who].sheet.effects, *effects))
    lasting = "" if working.rounds is None else f" for {count(working.rounds, 'round')}"
    text = f"{working.name} takes effect on {aimed_at(step.table, working)}{lasting}"
    step.say(
        f"{proviso}{step[working.creator].name}'s {text}",
        working.creator,
        *working.targets,
        rule="V7",
    )


def drop_unrolled(step: Step) -> None:
    """An ability comes to nothing once its roll, or the last tie in it, is skipped."""
    for working in step.table.workings:
        if working.stage == "rolling" and not _awaited(step.table, working):
            ongoing.end(step, working, "comes to nothing", "V7")


def _awaited(table: Table, working: Working) -> bool:
    return any(due.token == working.token for due in table.due)


def _hurt(
    step: Step, working: Working, amounts: dict[int, int], elsewhere: int, proviso: str = ""
) -> None:
    kind = working.ability.type
    for who, amount in amounts.items():
        damage.threaten(step, who, amount, kind, working.name, working.creator)
    if working.elsewhere:
        dealt = damage_text(elsewhere, kind)
        text = f"{proviso}{working.name} deals {dealt} to {working.elsewhere}"
        step.say(text + ", before any margin" * bool(proviso), working.creator, rule="K1", bare="")


def plans(table: Table, working: Working, answer: Answer = AS_IT_STANDS) -> dict[int, Plan]:
    """The user's roll first, then the defense of each target that contests it."""
    ability, creator = working.ability, working.creator
    attacking = ability.damage is not None and working.targets != (creator,)
    own = plan_roll(
        table[creator].character,
        (*ability.roll, *answer.names),
        answer.situation.plus("attack") if attacking else answer.situation,
        abilities=(ability.name, working.parent),
    )
    rolls = {creator: own}
    if ability.defense and answer.dc is None:
        for who in targets(table, working):
            if who != creator:
                rolls[who] = attacks.plan_defense(
                    table, Side(who, ability.defense), own, lenient=True
                )
    return rolls


def has_cause(table: Table, due: Due) -> bool:
    working = table.working(due.token)
    return working is not None and working.stage == "rolling"


def question(table: Table, due: Due, answer: Answer) -> Question:
    working = ongoing.working_of(table, due.token)
    rolls = tuple((who, plan.roll) for who, plan in plans(table, working, answer).items())
    own = rolls[0][1]
    title = f"{working.name} on {aimed_at(table, working)}"
    if len(rolls) > 1:
        detail = f"{own.title} against {rolls[1][1].title}"
        chance = min(chance_to_win([own, defense]) for _, defense in rolls[1:])
        return Question(
            title, detail + (", at worst" if len(rolls) > 2 else ""), rolls, None, chance
        )
    dc = working.ability.dc if answer.dc is None else answer.dc
    if dc is None and (defense := defense_elsewhere(working)):
        return Question(title, f"{own.title} against their {defense}", rolls)
    if dc is None:
        words = table[due.who].ruleset.words
        return Question(title, f"{own.title}; succeeds unless a {words.dc} is set", rolls)
    return check_question(table[due.who], title, own, dc)


def settle(step: Step, due: Due, answer: Answer) -> None:
    working = ongoing.working_of(step.table, due.token)
    rolls = plans(step.table, working, answer)
    own, present = rolls[due.who], targets(step.table, working)
    # The defense is rolled at another table, and only its result can say whether this hits.
    untold = defense_elsewhere(working) and answer.dc is None and working.ability.dc is None
    proviso = "On a hit, " if untold else ""
    if len(rolls) > 1:
        margins = _contest_each(step, working, rolls, answer)
        if due.who in present:
            margins[due.who] = 0
        won, margin = bool(margins), 0
    else:
        dc = working.ability.dc if answer.dc is None else answer.dc
        purpose = f"for {working.name}"
        result = rolling.check(step, due.who, own, answer.entry(0), dc, purpose, "V7", present)
        won, margin = result.success is not False, result.margin or 0
        margins = dict.fromkeys(present, margin)
    failure = "fails"
    if won and margins and strays.may_stray(own):
        margins = _after_straying(step, working, own, margins)
        won, failure = bool(margins), "misses its mark"
    if not won:
        if not _awaited(step.table, working):
            ongoing.end(step, working, failure, "V7")
        return
    _land(step, working, tuple(margins), proviso)
    if (base := working.ability.damage) is not None:
        user = step[due.who]
        amounts = {
            who: attacks.hit_damage(user, own, base, lead, step[who])
            for who, lead in margins.items()
        }
        _hurt(step, working, amounts, attacks.hit_damage(user, own, base, margin), proviso)


def _after_straying(
    step: Step, working: Working, plan: Plan, margins: dict[int, int]
) -> dict[int, int]:
    """The margins by whom each hit really strikes (K5)."""
    user, base = step[working.creator], working.ability.damage
    shot, strikes = f"{user.name}'s {working.name}", {}
    for who, margin in margins.items():
        amount = None if base is None else attacks.hit_damage(user, plan, base, margin)
        if struck := strays.struck(step, shot, user.id, who, amount):
            strikes[struck] = margin
    return strikes


def _contest_each(
    step: Step, working: Working, rolls: dict[int, Plan], answer: Answer
) -> dict[int, int]:
    """The user rolls once. Returns the margin over each target that it beats."""
    outcomes = {
        who: rolling.throw_plan(step, who, plan, answer.entry(side))
        for side, (who, plan) in enumerate(rolls.items())
    }
    user, margins = working.creator, {}
    for who in list(rolls)[1:]:
        verdict = rolling.judged(step, [user, who], [outcomes[user], outcomes[who]], "V7").verdict
        if verdict and verdict.winner == 0:
            margins[who] = verdict.margin
        elif verdict and verdict.winner is None:
            _ask_about_tie(step, working, rolls[user], who)
    for who, plan in rolls.items():
        rolling.use_up(step, who, plan)
    return margins


def _ask_about_tie(step: Step, working: Working, plan: Plan, who: int) -> None:
    user, base = step[working.creator], working.ability.damage
    step.ask_ruling(
        who,
        f"{working.name} ties. Does it land?",
        "R8",
        tie="effect" if base is None else "hit",
        token=working.token if _lasts(working) else "",
        amount=attacks.hit_damage(user, plan, base or 0, 1, step[who]),
        type=working.ability.type,
        by=user.id,
        possessive=True,
        may_stray=strays.may_stray(plan),
    )
