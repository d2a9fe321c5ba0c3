"""Another version of a sheet, change by change, each to accept or refuse."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QColor, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QTreeView, QWidget

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import STRETCH, allow, button, column, label, row, tip
from tablekeep_gui.ui.fields.choices import is_ticked, set_ticked
from tablekeep_gui.ui.forms.dialog import Dialog
from tablekeep_rules.host.saving import hand_off
from tablekeep_rules.host.saving.changes import Difference, described, merge_sheets
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Sheet
from tablekeep_rules.table.editing.sheets import ReplaceSheet
from tablekeep_rules.wording import count


def _warning(difference: Difference) -> str:
    lock = "Alters or removes a Lock" if difference.breaks_lock else ""
    return ". ".join(filter(None, ["Conflict: changed on both sides" * difference.conflict, lock]))


class Review(Dialog):
    """Conflicts, altered Locks and per-turn pools start unticked."""

    def __init__(self, window: Window, who: int, title: str, theirs: str, verb: str) -> None:
        super().__init__(window, title)
        self.store = window.store
        self.who, self._verb = who, verb
        self._versions: tuple[Sheet | None, Sheet] | None = None
        self._differences: tuple[Difference, ...] = ()
        self.after_applying: Callable[[], object] = lambda: None

        self.summary = label(wrap=True)
        self.model = QStandardItemModel(0, 4, self)
        self.model.setHorizontalHeaderLabels(["What", "Now", theirs, "Note"])
        self.view = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
        self.view.setAccessibleName("Changes")
        self.view.setEditTriggers(QTreeView.EditTrigger.NoEditTriggers)
        self.view.setAllColumnsShowFocus(True)
        self.view.setModel(self.model)
        self.view.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        take = f"{verb.capitalize()} the ticked changes"
        self.apply_button = button(take, self._apply, "primary")
        every = button("Tick all", partial(self.tick, True))
        none = button("Tick none", partial(self.tick, False))
        buttons = row(every, none, STRETCH, button("Cancel", self.reject), self.apply_button)
        self._column = column(self.summary, self.view, buttons, spacing=10)
        self.arrange_large(self._column)
        window.store.changed.connect(self._follow_the_table)

    def work(self) -> object:
        """Ticks are not worth asking about."""
        return ()

    def add_above(self, widget: QWidget) -> None:
        self._column.insertWidget(0, widget)

    def compare(self, base: Sheet | None, theirs: Sheet, summary: str) -> None:
        """With no base, every difference counts as a change of theirs."""
        self._versions, self._differences = (base, theirs), ()
        self._list_changes()
        self.summary.setText(summary if self._differences else "Nothing differs.")

    def show_nothing(self, why: str) -> None:
        self._versions, self._differences = None, ()
        self._list_changes()
        self.summary.setText(why)

    def _merged(self, take: Callable[[Difference], bool]) -> tuple[Sheet, tuple[Difference, ...]]:
        mine = self.store.table[self.who].sheet
        base, theirs = self._versions or (mine, mine)
        merged = merge_sheets(base or mine, mine, theirs, take)
        return merged.sheet, merged.differences

    def _ticks(self) -> list[tuple[Difference, bool]]:
        return [(one, is_ticked(self.model.item(at))) for at, one in enumerate(self._differences)]

    def _list_changes(self) -> None:
        before = self._ticks()
        _, self._differences = self._merged(lambda _: False)
        self.model.setRowCount(0)
        for one in self._differences:
            change = described(one, self.store.table[self.who].character)
            texts = (change.title, change.mine, change.theirs, _warning(one))
            items = [QStandardItem(" ".join(text[:300].split())) for text in texts]
            for item, text in zip(items, texts, strict=True):
                item.setToolTip(tip(text[:2000]))
            usually = one.harmless and not change.passing
            ticked = next((tick for old, tick in before if old == one), usually)
            items[0].setCheckable(True)
            set_ticked(items[0], ticked)
            items[3].setForeground(QColor(theme.colours().bad))
            self.model.appendRow(items)
        self.view.setColumnHidden(3, all(one.harmless for one in self._differences))
        allow(self.apply_button, "" if self._differences else "There is no change to take.")

    def _follow_the_table(self) -> None:
        if self.who in self.store.table.creatures:
            self._list_changes()
        else:
            self.reject()

    def tick(self, ticked: bool) -> None:
        for place in range(self.model.rowCount()):
            set_ticked(self.model.item(place), ticked)

    def _apply(self) -> None:
        ticks = self._ticks()
        answers = iter(ticks)
        sheet, _ = self._merged(lambda _: next(answers)[1])
        taken = [difference for difference, ticked in ticks if ticked]
        creature = self.store.table[self.who]
        changes = (described(one, creature.character) for one in taken)
        told = "; ".join(f"{one.title} {one.mine:.30} → {one.theirs:.30}" for one in changes)
        what = f"{self._verb} {count(len(taken), 'change')} to {creature.name}"
        said = f"{creature.name}: {self._verb} {' '.join(told.split()) or 'nothing':.600}"
        if any(difference.breaks_lock for difference in taken):
            said += ", overruling a Lock"
        character = Character(sheet, creature.ruleset)

        def apply() -> None:
            self.store.host.perform(ReplaceSheet(self.who, character, what, said))
            self.after_applying()

        hand_off.back_up_now(self.store.keeper, self.who)
        if self.store.attempt(apply, self.apply_button):
            self.accept()
