"""The Creature menu, and a creature's place in the order."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tablekeep_gui.features.sequence import forms
from tablekeep_gui.shell.command import Command, Who
from tablekeep_gui.shell.window import Window
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.abilities import abilities_of, usables
from tablekeep_rules.table.abilities.casting import Interrupt, Land, Use
from tablekeep_rules.table.abilities.upkeep import Refresh, run_out
from tablekeep_rules.table.apply import Batch, why_not
from tablekeep_rules.table.combat.concentration import Concentrate
from tablekeep_rules.table.combat.damage import Mend
from tablekeep_rules.table.conditions.exerting import Exert
from tablekeep_rules.table.conditions.naming import Name, with_copies
from tablekeep_rules.table.conditions.ongoing import Cease
from tablekeep_rules.table.conditions.pools import Rest
from tablekeep_rules.table.core.state import AbilityUse, Table
from tablekeep_rules.table.core.step import Action, whom
from tablekeep_rules.table.hazards.suffocation import Breathe
from tablekeep_rules.table.turns.roster import Hide, Move, Remove
from tablekeep_rules.table.views.using import has_choice_of_cost, needs_aim

NOBODY = "Open a sheet, or select a creature in the order."


def use_ability(window: Window, who: int, name: str = "", aim: bool = False) -> None:
    """What is named, is for its user and has a fixed cost needs no questions, unless to `aim`."""
    table = window.store.table
    character = table[who].character
    usable = abilities_of(character).get(name)
    aim = aim or bool(usable and needs_aim(character, usable))
    if reason := _nothing_to_use(table, (who,)):
        window.store.refused.emit(reason, None)
    elif name and not (usable and (aim or has_choice_of_cost(character, usable))):
        window.store.perform(Use(who, name))
    else:
        form = forms.UseForm(window, who, name)
        form.open((form.aim if aim else form.pay) if name else None, by_pointer=bool(name))


def _rest(window: Window, who: Who) -> None:
    from tablekeep_gui.shell.resting import rest

    rest(window, who)


def _one_only(who: Who) -> str:
    return "Select just one creature for this." if len(who) > 1 else ""


def _nothing_to_use(table: Table, who: Who) -> str:
    creature = table[who[0]]
    none = f"{creature.name}'s sheet has no abilities, and no item to use."
    return _one_only(who) or ("" if usables(creature.character) else none)


def _for_each(table: Table, who: Who, what: str, make: Callable[[int], Action]) -> Action:
    """One undo step, for those of the creatures that it can be done to."""
    if len(who) == 1:
        return make(who[0])
    able = tuple(one for one in who if not why_not(table, make(one))) or who
    return Batch(f"{what} for {whom(table, able)}", tuple(map(make, able)))


def occasional(command: Command) -> Command:
    return replace(command, occasional=True)


def creature_commands(window: Window, who: Who) -> list[Command]:
    store, table = window.store, window.store.table

    def needs(mechanic: Mechanic, command: Command) -> Command:
        if not who or any(table[one].ruleset.has(mechanic) for one in who):
            return command
        lacking = f"{table[who[0]].ruleset.title} has no such rule."
        return replace(command, why_not=lambda: lacking, offered=False)

    def each(title: str, what: str, make: Callable[[int], Action]) -> Command:
        return store.command(title, lambda: _for_each(store.table, who, what, make))

    def no_conditions() -> str:
        held = any(table[one].character.conditions for one in who)
        return "" if held else f"There are no conditions on {whom(table, who)}."

    concentrate = occasional(each("Call for concentration", "concentration", Concentrate))
    hold_breath = Command("Hold breath…", lambda: forms.BreathForm(window, who).open())
    return [
        Command("Damage…", lambda: forms.DamageForm(window, who).open(), "Ctrl+D"),
        Command("Heal…", lambda: forms.HealForm(window, who).open(), "Ctrl+H"),
        Command("Spend from a pool…", lambda: forms.PoolForm(window, who, False).open()),
        Command("Restore a pool…", lambda: forms.PoolForm(window, who, True).open()),
        needs(Mechanic.ARMOUR, occasional(each("Mend armour", "mending", Mend))),
        Command("Give a condition…", lambda: forms.GiveForm(window, who).open(), "Ctrl+G"),
        Command(
            "Clear a condition…",
            lambda: forms.ClearForm(window, who).open(),
            "Ctrl+Shift+G",
            no_conditions,
            occasional=True,
        ),
        Command("Give an effect…", lambda: forms.EffectForm(window, who).open()),
        Command(
            "Ruling: set a value…",
            lambda: forms.RulingForm(window, who[0]).open(),
            "Ctrl+Shift+U",
            partial(_one_only, who),
        ),
        *_abilities(window, who),
        needs(Mechanic.UPKEEP, concentrate),
        needs(Mechanic.EXERTION, each("Exert", "Exert", Exert)),
        replace(store.command("Rest", lambda: Rest(who)), run=partial(_rest, window, who)),
        needs(Mechanic.EXERTION, Command("Set pace…", lambda: forms.PaceForm(window, who).open())),
        needs(Mechanic.SUFFOCATION, hold_breath),
        needs(Mechanic.SUFFOCATION, occasional(store.command("Breathe", lambda: Breathe(who)))),
        *_place_in_order(window, who),
        *_naming(window, who, "Reveal the name", named=True),
        *_naming(window, who, "Hide the name", named=False),
    ]


def _naming(window: Window, who: Who, title: str, named: bool) -> list[Command]:
    store, own = window.store, partial(Name, who, named)

    def every() -> Name:
        return Name(with_copies(store.table, who), named)

    def no_others() -> str:
        more = set(every().changing(store.table)) - set(who)
        return "" if more else why_not(store.table, own()) or "No other copy needs it."

    for_all = replace(store.command(f"{title} of every copy", every), why_not=no_others)
    return [occasional(store.command(title, own)), occasional(for_all)]


def _abilities(window: Window, who: Who) -> list[Command]:
    store, table = window.store, window.store.table

    def on_a_use(title: str, make: Callable[[AbilityUse], Action], casts: bool = True) -> Command:
        """On a cast, or else on upkeep that has run out. With only one, it acts at once."""
        rule, among = ("S5", Table.casts) if casts else ("S6", run_out)
        lacking = "No cast is under way" if casts else "No upkeep is at 0 rounds"

        def found() -> list[AbilityUse]:
            return [use for one in who for use in among(store.table, one)]

        def run() -> None:
            if len(uses := found()) == 1:
                store.perform(make(uses[0]))
            else:
                forms.WhichUseForm(window, title, rule, uses, make).open()

        def none() -> str:
            return "" if found() else f"{lacking} for {whom(table, who)}."

        return Command(title, run, why_not=none, occasional=True)

    def cease() -> None:
        uses = [use for use in store.table.workings if use.creator in who]
        if len(uses) == 1 and not why_not(store.table, Cease(uses[0].token)):
            store.perform(Cease(uses[0].token))
        else:
            forms.CeaseForm(window, uses).open()

    def nothing_to_cease() -> str:
        started = any(map(table.uses_of, who))
        return "" if started else f"Nothing is under way for {whom(table, who)}."

    use, unable = (lambda: use_ability(window, who[0])), partial(_nothing_to_use, table, who)
    return [
        Command("Use an ability…", use, "Ctrl+U", unable, occasional=True),
        on_a_use("Refresh upkeep", lambda one: Refresh(one.token), casts=False),
        Command("Cease", cease, why_not=nothing_to_cease, occasional=True),
        on_a_use("Interrupt a cast", lambda one: Interrupt(one.creator, one.token)),
        on_a_use("Land a cast now", lambda one: Land(one.creator, one.token)),
    ]


def _place_in_order(window: Window, who: Who) -> list[Command]:
    store = window.store

    def shift(by: int) -> Action:
        """Past the next creature that is not itself moving."""
        order = store.table.order
        places = [at for at, one in enumerate(order) if one in who] or [0]
        gap = max(places[0] - 1, 0) if by < 0 else places[-1] + 2
        return Move(who, order[gap] if gap < len(order) else None)

    def hide() -> Action:
        return Hide(who, not all(store.table[one].hidden for one in who))

    def unplaced() -> str:
        outside = tuple(one for one in who if store.table[one].initiative is None)
        return f"Not in the order: {whom(store.table, outside)}." if outside else ""

    remove = partial(store.perform, Remove(who, keep_open=True))
    return [
        Command(
            "Roll or type initiative…", lambda: forms.InitiativeForm(window, who).open(), "Ctrl+I"
        ),
        store.command("Move up", partial(shift, -1), "Alt+Up"),
        store.command("Move down", partial(shift, 1), "Alt+Down"),
        store.command("Hide or reveal", hide, "Ctrl+Shift+H"),
        Command("Remove from the order", remove, why_not=unplaced, occasional=True),
    ]
