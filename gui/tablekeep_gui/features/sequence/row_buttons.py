"""The buttons on the active row."""

from PySide6.QtWidgets import QWidget

from tablekeep_gui.ui.controls import offer, set_rule, small_button
from tablekeep_rules.sheet.abilities import usables
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import why_not_act
from tablekeep_rules.table.rolls.off_hand import off_hand_ready

_GAP = 3


class RowButtons(QWidget):
    """Those that do not fit are left to the menu behind More."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.attack, self.off_hand = small_button("Attack"), small_button("Off-hand")
        self.use, self.more = small_button("Use"), small_button("More")
        self._all = (self.attack, self.off_hand, self.use, self.more)
        self._offered = [self.attack, self.more]
        for control in self._all:
            control.setParent(self)
        for control, rule in ((self.attack, "K1"), (self.off_hand, "K7"), (self.use, "V7")):
            set_rule(control, rule)
        offer(self.off_hand, "Off-hand", hint="The off-hand action is unused: attack with it")
        self.hide()

    def show_for(self, table: Table, who: int) -> None:
        down = why_not_act(table[who])
        offer(self.attack, "Attack", down, "Attack, grapple or break free")
        offer(self.use, "Use", down, "Use an ability or an item")
        can_use = usables(table[who].character)
        wanted = (True, off_hand_ready(table, who) and not down, can_use, True)
        self._offered = [control for control, on in zip(self._all, wanted, strict=True) if on]

    def arrange(self) -> None:
        widths = {control: control.sizeHint().width() + _GAP for control in self._offered}
        for spare in (self.off_hand, self.use):
            if sum(widths.values()) - _GAP > self.width():
                widths.pop(spare, None)
        x, share = 0, min((self.width() + _GAP) / sum(widths.values()), 1)
        for control in self._all:
            if wide := int(widths.get(control, 0) * share):
                control.setGeometry(x, 0, wide - _GAP, self.height())
                x += wide
            control.setVisible(bool(wide))
