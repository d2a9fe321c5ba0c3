"""The Creature menu."""

from collections.abc import Callable

from tablekeep_gui.features.sequence import forms
from tablekeep_gui.features.sequence.deeds import Deed, Who, deed, for_each, one_only, under
from tablekeep_gui.shell.window import Window
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.dice_pool import abilities_of
from tablekeep_rules.table.abilities.casting import Interrupt, Land, Use
from tablekeep_rules.table.abilities.upkeep import Refresh, run_out
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.combat.concentration import Concentrate
from tablekeep_rules.table.combat.damage import Mend
from tablekeep_rules.table.conditions.exerting import Exert
from tablekeep_rules.table.conditions.ongoing import Cease
from tablekeep_rules.table.conditions.pools import Rest
from tablekeep_rules.table.core.state import AbilityUse, Table
from tablekeep_rules.table.core.step import Action, whom
from tablekeep_rules.table.hazards.suffocation import Breathe


def use_ability(window: Window, who: int, name: str = "") -> None:
    """An ability that is named, and is for its user alone, needs no questions."""
    table = window.store.table
    known = abilities_of(table[who].character)
    if objection := _nothing_to_use(table, (who,)):
        window.store.refused.emit(objection, None)
    elif name and (name not in known or known[name][0].target == "self"):
        window.store.perform(Use(who, name))
    else:
        form = forms.UseForm(window, who, name)
        form.open(form.aim if name else None, by_pointer=bool(name))


def _nothing_to_use(table: Table, who: Who) -> str:
    creature = table[who[0]]
    none = "" if creature.sheet.abilities else f"{creature.name}'s sheet has no abilities."
    return one_only(table, who) or none


def _no_conditions(table: Table, who: Who) -> str:
    held = any(table[one].character.conditions for one in who)
    return "" if held else f"There are no conditions on {whom(table, who)}."


def _on_a_use(
    place: int,
    verb: str,
    rule: str,
    among: Callable[[Table, int], list[AbilityUse]],
    make: Callable[[AbilityUse], Action],
    lacking: str,
) -> Deed:
    """Acts at once where there is only one to choose from."""

    def found(table: Table, who: Who) -> list[AbilityUse]:
        return [use for one in who for use in among(table, one)]

    def run(window: Window, who: Who) -> None:
        uses = found(window.store.table, who)
        if len(uses) == 1:
            window.store.perform(make(uses[0]))
        else:
            forms.WhichUseForm(window, verb.replace("&", ""), rule, uses, make).open()

    def objection(table: Table, who: Who) -> str:
        return "" if found(table, who) else f"{lacking} for {whom(table, who)}."

    return Deed(place, verb, run, objection=objection, occasional=True)


def _started(table: Table, who: Who) -> list[AbilityUse]:
    return [use for use in table.workings if use.creator in who]


def _cease(window: Window, who: Who) -> None:
    table = window.store.table
    uses = _started(table, who)
    if len(uses) == 1 and not why_not(table, Cease(uses[0].token)):
        window.store.perform(Cease(uses[0].token))
    else:
        forms.CeaseForm(window, uses).open()


def _nothing_to_cease(table: Table, who: Who) -> str:
    return "" if _started(table, who) else f"Nothing is under way for {whom(table, who)}."


def _interrupt(cast: AbilityUse) -> Action:
    return Interrupt(cast.creator, cast.token)


def _land(cast: AbilityUse) -> Action:
    return Land(cast.creator, cast.token)


DAMAGE = Deed(0, "&Damage…", lambda w, who: forms.DamageForm(w, who).open(), "Ctrl+D")
HEAL = Deed(1, "&Heal…", lambda w, who: forms.HealForm(w, who).open(), "Ctrl+H")
GIVE = Deed(10, "&Give a condition…", lambda w, who: forms.GiveForm(w, who).open(), "Ctrl+G")
CREATURE_DEEDS = (
    DAMAGE,
    HEAL,
    *under(
        "&Pools",
        Deed(2, "&Spend from a pool…", lambda w, who: forms.PoolForm(w, who, False).open()),
        Deed(3, "Rest&ore a pool…", lambda w, who: forms.PoolForm(w, who, True).open()),
        deed(4, "&Mend armour", for_each("mending", Mend), needs=Mechanic.ARMOUR, occasional=True),
    ),
    GIVE,
    Deed(
        11,
        "Clear a co&ndition…",
        lambda w, who: forms.ClearForm(w, who).open(),
        "Ctrl+Shift+G",
        _no_conditions,
        occasional=True,
    ),
    Deed(12, "Give an e&ffect…", lambda w, who: forms.EffectForm(w, who).open()),
    Deed(
        13,
        "Ruling: set a &value…",
        lambda w, who: forms.RulingForm(w, who[0]).open(),
        "Ctrl+Shift+U",
        one_only,
    ),
    Deed(
        20,
        "&Use an ability…",
        lambda w, who: use_ability(w, who[0]),
        "Ctrl+U",
        _nothing_to_use,
        occasional=True,
    ),
    *under(
        "Casts and up&keep",
        _on_a_use(
            21,
            "Refresh up&keep",
            "S6",
            run_out,
            lambda w: Refresh(w.token),
            "No upkeep is at 0 rounds",
        ),
        Deed(22, "Cease", _cease, objection=_nothing_to_cease, occasional=True),
        _on_a_use(23, "&Interrupt a cast", "S5", Table.casts, _interrupt, "No cast is under way"),
        _on_a_use(24, "Land a cast no&w", "S5", Table.casts, _land, "No cast is under way"),
        deed(
            25,
            "Call for concentration",
            for_each("concentration", Concentrate),
            needs=Mechanic.UPKEEP,
            occasional=True,
        ),
    ),
    deed(26, "E&xert", for_each("Exert", Exert), needs=Mechanic.EXERTION),
    deed(27, "Res&t", lambda _, who: Rest(who)),
    *under(
        "&Breath and pace",
        Deed(
            28, "Set &pace…", lambda w, who: forms.PaceForm(w, who).open(), needs=Mechanic.EXERTION
        ),
        Deed(
            29,
            "Hold &breath…",
            lambda w, who: forms.BreathForm(w, who).open(),
            needs=Mechanic.SUFFOCATION,
        ),
        deed(
            29, "Breathe", lambda _, who: Breathe(who), needs=Mechanic.SUFFOCATION, occasional=True
        ),
    ),
)
