"""Adding to the order, initiative, waves, and ending a wait."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from tablekeep_gui.shell.action_popover import ActionPopover
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import button, literal, offer
from tablekeep_gui.ui.fields.choices import Checklist, Choice, Suggestions, Tick
from tablekeep_gui.ui.fields.dice_entry import DiceEntry
from tablekeep_gui.ui.fields.numbers import NumberEdit
from tablekeep_gui.ui.text import elided
from tablekeep_rules.errors import Refusal
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.apply import Batch
from tablekeep_rules.table.core.step import Action, whom
from tablekeep_rules.table.turns.fights import outside_order
from tablekeep_rules.table.turns.joining import initiative_roll
from tablekeep_rules.table.turns.roster import Add, Hide, Join, SetInitiative
from tablekeep_rules.table.turns.sequence import Act
from tablekeep_rules.table.turns.waves import to_come
from tablekeep_rules.wording import listed


class AddForm(ActionPopover):
    """The bestiary, open sheets and files, each as itself or as numbered copies."""

    def __init__(self, window: Window) -> None:
        super().__init__(window, "Add", "S1", "Add to the order")
        table, outside = self.table, outside_order(self.table)
        self._bestiary: dict[str, Path] = {}
        for name, path in window.shelves.bestiary():
            self._bestiary[f"{name} · {path.stem}" if name in self._bestiary else name] = path
        self._loaded: dict[Path, tuple[Character, str]] = {}
        self.creature = self.add(Suggestions("Bestiary", self._bestiary, "Choose, or type a name"))
        self.creature.currentTextChanged.connect(self._want_a_copy)
        self.show_field(self.creature, bool(self._bestiary))
        self.copies = self.add(NumberEdit("Copies", blank="No copy: the sheet joins"))
        placed = [who for who in table.order if table[who].source and not table[who].is_pc]
        names = {who: table[who].name + " · hidden" * table[who].hidden for who in outside}
        names |= {who: f"More of {table[who].name}" for who in placed}
        chosen = [who for who in self.store.selected if who in outside]
        self.sheets = self.add(Checklist("Open sheets", names, chosen), shown=bool(names))
        self.browse = self.add(button("Choose…", self._browse), "Files")
        quick = partial(window.commands.run, "Add a quick enemy…")
        self.quick = self.add(button("A quick enemy…", quick), "No file")
        self._files: list[tuple[Character, str]] = []
        word = table.ruleset.words.initiative if table.ruleset else "Initiative"
        self.initiative = self.add(NumberEdit(word, blank="Rolled"))
        self.shared = self.add(Tick("Copies share one roll", True))
        self.hidden = self.add(Tick("Hidden from the players"))

    def _want_a_copy(self) -> None:
        if self.copies.value() is None:
            self.copies.set_value(1)

    def _from_bestiary(self) -> tuple[Character, str] | None:
        typed = self.creature.value()
        if not typed:
            return None
        path = self._bestiary.get(typed)
        if path is None:
            raise Refusal(f"The bestiary has no “{typed}”.")
        if path not in self._loaded:
            self._loaded[path] = self.store.keeper.load(path)
        return self._loaded[path]

    def _browse(self) -> None:
        campaign = self.main.campaign
        folder = campaign.bestiary_folder if campaign else self.store.keeper.sheets_folder
        dialog = QFileDialog(self, "Add sheets to the order", str(folder), "Sheets (*.yaml *.yml)")
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.filesSelected.connect(lambda names: self.take([Path(name) for name in names]))
        dialog.show()

    def take(self, paths: list[Path]) -> None:
        """Files of NPCs alone start at one copy, so that a fight does not write to them."""

        def load() -> None:
            self._files = [self.store.keeper.load(path) for path in paths]

        if self.store.attempt(load, self.browse):
            names = listed([character.name for character, _ in self._files])
            self.browse.setText(literal(elided(names, self.width() // 2, self)))
            all_npcs = all(character.sheet.kind != "pc" for character, _ in self._files)
            if all_npcs and not self.sheets.value():
                self._want_a_copy()
            self.copies.setFocus(Qt.FocusReason.TabFocusReason)
            self.refresh()

    def foresee(self, action: Action) -> str:
        return "" if (self.copies.value() or 0) > 20 else super().foresee(action)

    def action(self) -> Action:
        table, who = self.table, self.sheets.value()
        copies, initiative = self.copies.value(), self.initiative.value()
        hidden, shared = self.hidden.value(), self.shared.value()
        sheets, actions = list(self._files), list[Action]()
        placed = [one for one in who if one in table.order]
        if copies is not None:
            sheets[:0] = ((table[one].character, table[one].source) for one in who)
        elif joining := tuple(one for one in who if one not in placed):
            actions += [Hide(joining)] if hidden else []
            actions.append(Join(joining, initiative))
        actions += (Add(*sheet, copies, initiative, hidden, shared, False) for sheet in sheets)
        # These only ever come as copies.
        copied = [(table[one].character, table[one].source) for one in placed if copies is None]
        copied += filter(None, [self._from_bestiary()])
        many = 1 if copies is None else copies
        actions += (Add(*sheet, many, initiative, hidden, shared, False) for sheet in copied)
        if not actions:
            raise Refusal("Pick a creature, or choose a file.")
        return actions[0] if len(actions) == 1 else Batch("add to the order", tuple(actions))


class InitiativeForm(ActionPopover):
    """Those who are not yet in the order join it."""

    def __init__(self, window: Window, who: tuple[int, ...], typed: str = "") -> None:
        super().__init__(window, "Roll", "S1")
        self.who, first = who, self.table[who[0]]
        self._word = first.ruleset.words.initiative
        self.initiative = self.add(NumberEdit(self._word, blank="Leave empty to roll"))
        self.initiative.setText(typed)
        self.dice = self.add(DiceEntry(), "", shown=len(who) == 1)
        self.store.attempt(lambda: self.dice.set_roll(initiative_roll(first.character)))

    def title(self) -> str:
        return f"{self._word} of {whom(self.table, self.who)}"

    def adapt(self) -> None:
        offer(self.go, "Roll" if self.initiative.value() is None else "Set")

    def action(self) -> Action:
        typed, entry = self.initiative.value(), self.dice.entry()
        actions = tuple(
            (Join if self.table[who].initiative is None else SetInitiative)((who,), typed, entry)
            for who in self.who
        )
        return Batch(f"set the initiative of {whom(self.table, self.who)}", actions)


class WaveForm(ActionPopover):
    def __init__(self, window: Window, verb: str, make: Callable[[int], Action]) -> None:
        super().__init__(window, verb, "T4", "Waves to come")
        waves = {at: f"Round {at}: {who}" for at, who in to_come(self.table).items()}
        self._make, self.which = make, self.add(Choice("Wave", waves))

    def action(self) -> Action:
        return self._make(self.which.value())


class WaitingForm(ActionPopover):
    def __init__(self, window: Window, waiting: Sequence[int]) -> None:
        super().__init__(window, "Act", "S3", "End this turn, and resume a waiting creature's")
        self.which = self.add(Choice("Who", {who: self.table[who].name for who in waiting}))

    def action(self) -> Action:
        return Act(self.which.value())

    def save(self) -> None:
        super().save()
        self.main.follow_turn()
