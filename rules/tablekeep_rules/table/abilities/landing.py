"""An ability taking effect: its roll, its effects and its damage (V7)."""

from dataclasses import replace

from tablekeep_rules.dice.odds import chance_to_win
from tablekeep_rules.sheet.headings import damage_text, pool_text
from tablekeep_rules.sheet.rolls import Plan, plan_roll
from tablekeep_rules.table.combat import attacks, damage, stray_shots
from tablekeep_rules.table.conditions import ongoing
from tablekeep_rules.table.core.mechanic import DueKind, MechanicRules
from tablekeep_rules.table.core.questions import AS_IT_STANDS, Answer, Question, check_question
from tablekeep_rules.table.core.state import AbilityUse, Due, Table
from tablekeep_rules.table.core.step import Step
from tablekeep_rules.table.rolls import rolling
from tablekeep_rules.table.rolls.rolling import Side
from tablekeep_rules.wording import count, listed


def targets(table: Table, use: AbilityUse) -> tuple[int, ...]:
    """Those still at the table."""
    return tuple(who for who in use.targets if who in table.creatures)


def aimed_at(table: Table, use: AbilityUse) -> str:
    return use.elsewhere or listed([table[who].name for who in targets(table, use)])


def _defense_elsewhere(use: AbilityUse) -> str:
    """What a target that is not at the table rolls against it, if anything."""
    return pool_text(use.ability.defense) if use.elsewhere else ""


def take_effect(step: Step, use: AbilityUse) -> None:
    if not (use.elsewhere or targets(step.table, use)):
        ongoing.end(step, use, "lands on nobody", "S5")
    elif use.ability.roll:
        step.put_use(replace(use, stage="rolling", turns=0))
        what = f"the roll for {use.name}"
        step.fall_due("ability", use.creator, what, "V7", token=use.token, cause=use.name)
    else:
        hit = targets(step.table, use)
        _land(step, use, hit)
        if use.ability.damage is not None:
            _deal_damage(step, use, dict.fromkeys(hit, use.ability.damage), use.ability.damage)


def _lasts(use: AbilityUse) -> bool:
    ability = use.ability
    return bool(ability.effects or ability.upkeep or ability.duration is not None)


def _land(step: Step, use: AbilityUse, hit: tuple[int, ...], on_a_hit: str = "") -> None:
    rounds, fresh = use.ability.duration, step.table.in_sequence(use.creator)
    landed = replace(use, targets=hit, stage="landed", turns=0, rounds=rounds, fresh=fresh)
    step.drop_use(use)
    if _lasts(use):
        step.change(workings=(*step.table.workings, landed))
    _put_effects(step, landed, on_a_hit)


def land_also(step: Step, use: AbilityUse, who: int) -> None:
    """On one more target, as when the GM gives a tie to its user."""
    if use.stage != "landed":
        _land(step, use, (who,))
    elif who not in use.targets:
        step.put_use(replace(use, targets=(*use.targets, who)))
        _put_effects(step, replace(use, targets=(who,)))


def _put_effects(step: Step, use: AbilityUse, on_a_hit: str = "") -> None:
    effects = [
        replace(effect, name=use.name, rounds=use.rounds, token=use.token)
        for effect in use.ability.effects
    ]
    for who in use.targets:
        step.write(who, effects=(*step[who].sheet.effects, *effects))
    lasting = "" if use.rounds is None else f" for {count(use.rounds, 'round')}"
    text = f"{use.name} takes effect on {aimed_at(step.table, use)}{lasting}"
    step.say(f"{on_a_hit}{step[use.creator].name}'s {text}", use.creator, *use.targets, rule="V7")


def _drop_unrolled(step: Step) -> None:
    """An ability comes to nothing once its roll, or the last tie in it, is skipped."""
    for use in step.table.workings:
        if use.stage == "rolling" and not _awaited(step.table, use):
            ongoing.end(step, use, "comes to nothing", "V7")


def _awaited(table: Table, use: AbilityUse) -> bool:
    return any(due.token == use.token for due in table.due)


def _deal_damage(
    step: Step, use: AbilityUse, amounts: dict[int, int], elsewhere: int, on_a_hit: str = ""
) -> None:
    kind = use.ability.type
    for who, amount in amounts.items():
        damage.make_due(step, who, amount, kind, cause=use.name, by=use.creator)
    if use.elsewhere:
        dealt = damage_text(elsewhere, kind)
        text = f"{on_a_hit}{use.name} deals {dealt} to {use.elsewhere}"
        step.say(text + ", before any margin" * bool(on_a_hit), use.creator, rule="K1", bare="")


def plans(table: Table, use: AbilityUse, answer: Answer = AS_IT_STANDS) -> dict[int, Plan]:
    """The user's roll first, then the defense of each target that contests it."""
    ability, creator = use.ability, use.creator
    attacking = ability.damage is not None and use.targets != (creator,)
    own = plan_roll(
        table[creator].character,
        (*ability.roll, *answer.names),
        answer.situation.plus("attack") if attacking else answer.situation,
        abilities=(ability.name, use.parent),
    )
    rolls = {creator: own}
    if ability.defense and answer.dc is None:
        for side in (Side(who, ability.defense) for who in targets(table, use) if who != creator):
            rolls[side.who] = attacks.plan_defense(table, side, own, lenient=True)
    return rolls


def _has_cause(table: Table, due: Due) -> bool:
    use = table.ability_use(due.token)
    return use is not None and use.stage == "rolling"


def _question(table: Table, due: Due, answer: Answer) -> Question:
    use = ongoing.use_of(table, due.token)
    rolls = tuple((who, plan.roll) for who, plan in plans(table, use, answer).items())
    own = rolls[0][1]
    title = f"{use.name} on {aimed_at(table, use)}"
    if len(rolls) > 1:
        detail = f"{own.title} against {rolls[1][1].title}" + ", at worst" * (len(rolls) > 2)
        chance = min(chance_to_win([own, defense]) for _, defense in rolls[1:])
        return Question(title, detail, rolls, chance=chance)
    dc = use.ability.dc if answer.dc is None else answer.dc
    if dc is None and (defense := _defense_elsewhere(use)):
        return Question(title, f"{own.title} against their {defense}", rolls)
    if dc is None:
        words = table[due.who].ruleset.words
        return Question(title, f"{own.title}; succeeds unless a {words.dc} is set", rolls)
    return check_question(table[due.who], title, own, dc)


def _resolve(step: Step, due: Due, answer: Answer) -> None:
    use = ongoing.use_of(step.table, due.token)
    rolls = plans(step.table, use, answer)
    own, present = rolls[due.who], targets(step.table, use)
    # The defense is rolled at another table, and only its result can say whether this hits.
    undecided = _defense_elsewhere(use) and answer.dc is None and use.ability.dc is None
    on_a_hit = "On a hit, " if undecided else ""
    if len(rolls) > 1:
        margins = _contest_each(step, use, rolls, answer)
        if due.who in present:
            margins[due.who] = 0
        won, margin = bool(margins), 0
    else:
        dc = use.ability.dc if answer.dc is None else answer.dc
        purpose = f"for {use.name}"
        result = rolling.check(step, due.who, own, answer.entry(0), dc, purpose, "V7", present)
        won, margin = result.success is not False, result.margin or 0
        margins = dict.fromkeys(present, margin)
    failure = "fails"
    if won and margins and stray_shots.may_stray(own):
        margins = _after_straying(step, use, own, margins)
        won, failure = bool(margins), "misses its mark"
    if not won:
        if not _awaited(step.table, use):
            ongoing.end(step, use, failure, "V7")
        return
    _land(step, use, tuple(margins), on_a_hit)
    if (base := use.ability.damage) is not None:
        user = step[due.who]
        amounts = {
            who: attacks.hit_damage(user, own, base, lead, step[who])
            for who, lead in margins.items()
        }
        _deal_damage(step, use, amounts, attacks.hit_damage(user, own, base, margin), on_a_hit)


def _after_straying(
    step: Step, use: AbilityUse, plan: Plan, margins: dict[int, int]
) -> dict[int, int]:
    """The margins by whom each hit really strikes (K5)."""
    user, base = step[use.creator], use.ability.damage
    shot, strikes = f"{user.name}'s {use.name}", {}
    for who, margin in margins.items():
        amount = None if base is None else attacks.hit_damage(user, plan, base, margin)
        if struck := stray_shots.who_is_struck(step, shot, user.id, who, amount):
            strikes[struck] = margin
    return strikes


def _contest_each(
    step: Step, use: AbilityUse, rolls: dict[int, Plan], answer: Answer
) -> dict[int, int]:
    """The user rolls once. Returns the margin over each target that it beats."""
    outcomes = {
        who: rolling.throw_plan(step, who, plan, answer.entry(side))
        for side, (who, plan) in enumerate(rolls.items())
    }
    user, margins = use.creator, {}
    for who in list(rolls)[1:]:
        verdict = rolling.report_contest(step, [user, who], [outcomes[user], outcomes[who]], "V7")
        if verdict.winner == 0:
            margins[who] = verdict.margin
        elif verdict.winner is None:
            _ask_about_tie(step, use, rolls[user], who)
    for who, plan in rolls.items():
        rolling.use_up(step, who, plan)
    return margins


def _ask_about_tie(step: Step, use: AbilityUse, plan: Plan, who: int) -> None:
    user, base = step[use.creator], use.ability.damage
    step.ask_ruling(
        who,
        f"{use.name} ties. Does it land?",
        "R8",
        tie="effect" if base is None else "hit",
        token=use.token if _lasts(use) else "",
        amount=attacks.hit_damage(user, plan, base or 0, 1, step[who]),
        type=use.ability.type,
        by=user.id,
        possessive=True,
        may_stray=stray_shots.may_stray(plan),
    )


def _end_what_cannot_go_on(step: Step) -> None:
    for use in step.table.workings:
        out_cold = step[use.creator].character.out_cold
        if out_cold and (use.stage != "landed" or use.ability.upkeep):
            ongoing.end(step, use, f"ends, its user being {out_cold}", "C5")
        elif use.stage == "rolling" and not aimed_at(step.table, use):
            ongoing.end(step, use, "lands on nobody", "S5")


def _figure_name(table: Table, due: Due) -> str:
    use = table.ability_use(due.token)
    return f"Their {defense}" if use and (defense := _defense_elsewhere(use)) else ""


_DUE = DueKind(
    "ability",
    _question,
    _resolve,
    _has_cause,
    rolled=True,
    figure_name=_figure_name,
    cause_names="ability",
)
RULES = MechanicRules(
    settle_table=_end_what_cannot_go_on, after_settling=_drop_unrolled, due_kinds=(_DUE,)
)
