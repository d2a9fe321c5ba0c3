"""The Attack dock's readout: the chance, what is left to attack with, and what bears on it."""

from collections.abc import Mapping

from tablekeep_gui.features.rolling.odds import Chance, bearings
from tablekeep_gui.ui.fields.dice_entry import DiceEntry
from tablekeep_rules.dice.odds import chance_to_win, distribution
from tablekeep_rules.dice.roll import Roll
from tablekeep_rules.sheet.abilities import Usable
from tablekeep_rules.table.abilities.attacking import AbilityAttack, AnsweredAttack
from tablekeep_rules.table.combat.attacks import plan_attack
from tablekeep_rules.table.combat.lone_attack import AttackElsewhere
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.views import odds
from tablekeep_rules.wording import count, dotted, percent

_LATER = "their defense can come later"


class AttackOdds:
    """Each method shows the chance and returns the line under it, or refuses."""

    def __init__(self, table: Table, chance: Chance, dice: Mapping[int, DiceEntry]) -> None:
        self._table, self._chance, self._dice = table, chance, dice

    def of_weapon(self, action: AnsweredAttack) -> str:
        table, attack = self._table, action.attack
        sides = attack.attacker.who, attack.defender.who
        plans = odds.attack_plans(table, action)
        left = odds.left_for_weapon(
            table[sides[0]].character, (plans or attack.plans(table))[0].weapon
        )
        if plans is None:
            self._chance.show_unknown(left)
            return self._rolls({})
        rolls = [plan.roll for plan in plans]
        struck = f"{percent(chance_to_win(rolls, 1))} to be hit" if attack.counter else ""
        self._chance.show_chance(chance_to_win(rolls), "to hit", dotted(struck, left))
        return self._rolls(dict(zip(sides, rolls, strict=True)))

    def of_weapon_elsewhere(self, attack: AttackElsewhere) -> str:
        table, who = self._table, attack.attacker.who
        plan = plan_attack(table, attack.attacker)
        left = odds.left_for_weapon(table[who].character, plan.weapon)
        if (chance := attack.chance(table)) is None:
            self._chance.show_average(distribution(plan.roll), _LATER, left)
        else:
            self._chance.show_chance(chance, "to beat it", left)
        return self._rolls({who: plan.roll})

    def of_ability(self, action: AbilityAttack, usable: Usable, turns: int) -> str:
        table, each = self._table, ""
        question = odds.ability_question(table, action)
        left = odds.left_for_ability(table[action.use.who].character, usable)
        if not usable.written.roll:
            self._chance.show_certain(left)
        elif question is None:
            self._chance.show_unknown(left)
        elif len(question.chances) > 1:
            chances = [(table[who].name, chance) for who, chance in question.chances]
            self._chance.show_chances(chances, left)
            if len({chance for _, chance in chances}) > 1:
                each = dotted(*(f"{name} {percent(chance)}" for name, chance in chances))
        elif question.chance is not None:
            self._chance.show_chance(question.chance, "to hit", left)
        elif usable.written.defense or not action.use.targets:
            spread, dc = distribution(question.rolls[0][1]), table[action.use.who].ruleset.words.dc
            later = _LATER if usable.written.defense else f"the {dc} can come later"
            self._chance.show_average(spread, later, left)
        else:
            self._chance.show_certain(left, "nothing opposes its roll")
        then = ", and is rolled as it lands" * bool(usable.written.roll)
        cast = f"Takes {count(turns, 'turn')} to cast{then}" if turns else ""
        rolls = self._rolls(dict(question.rolls) if question else {})
        return ". ".join(filter(None, [cast, each, rolls]))

    def _rolls(self, rolls: Mapping[int, Roll]) -> str:
        for who, dice in self._dice.items():
            dice.set_roll(rolls.get(who), self._table[who].name)
        return bearings((self._table[who].name, roll) for who, roll in rolls.items())
