"""The GM's overruling of any pool, stack, duration or air."""

from tablekeep_gui.shell.action_popover import ActionPopover
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.fields.choices import Choice
from tablekeep_gui.ui.fields.numbers import NumberEdit
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.views.status import figures


class RulingForm(ActionPopover):
    def __init__(self, window: Window, who: int, key: str = "") -> None:
        super().__init__(window, "Set", "P1")
        self.who, self._figures = who, figures(self.table, who)
        self.what = self.add(Choice("Set", dict(enumerate(one.title for one in self._figures))))
        self.value = self.add(NumberEdit("The new value"), "To")
        keys = [figure.key for figure in self._figures]
        self.what.setCurrentIndex(keys.index(key) if key in keys else 0)
        self.what.currentIndexChanged.connect(self._show_figure)
        self._show_figure()

    def _show_figure(self) -> None:
        figure = self._figures[self.what.currentIndex()]
        self.value.setPlaceholderText("No end" if figure.endless else "")
        self.value.set_value(figure.value)

    def title(self) -> str:
        return f"A ruling on {self.table[self.who].name}"

    def action(self) -> Action:
        figure = self._figures[self.what.currentIndex()]
        return figure.ruling(self.value.value() if figure.endless else self.value.required())
