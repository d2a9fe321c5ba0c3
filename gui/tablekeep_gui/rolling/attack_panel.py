"""The Attack dock: the attack, or in its place a distraction or grapple, then the damage."""

from tablekeep_gui.rolling.attack_form import AttackForm
from tablekeep_gui.rolling.damage_card import DamageCard
from tablekeep_gui.rolling.distract_form import DistractForm
from tablekeep_gui.rolling.form import Form
from tablekeep_gui.rolling.grapple_form import GrappleForm
from tablekeep_gui.rolling.panel import Panel
from tablekeep_gui.store import Store
from tablekeep_rules.host.host import Change


class AttackPanel(Panel):
    def __init__(self, store: Store) -> None:
        attack, distraction, grapple = AttackForm(store), DistractForm(store), GrappleForm(store)
        damage = DamageCard(store)
        super().__init__(store, attack, distraction, grapple, damage)
        self.attack, self.distraction, self.grapple = attack, distraction, grapple
        self.damage, self._first_new_id = damage, 0
        attack.distract.clicked.connect(lambda: self._turn_to(distraction))
        attack.grapple.clicked.connect(lambda: self._turn_to(grapple))
        for signal in (distraction.back.clicked, distraction.rolled, grapple.back.clicked):
            signal.connect(self._back)
        attack.rolled.connect(self._offer_damage)
        store.folder_changed.connect(self._forget)
        self._show(attack)

    def begin(self, who: int) -> None:
        self._show(self.attack)
        self.attack.begin(who)
        self.verticalScrollBar().setValue(0)
        (self.attack.attacker.dice if self.attack.real.isChecked() else self.attack.go).setFocus()

    def begin_distraction(self, who: int) -> None:
        """`who` distracts the creature whose turn it is; in their own turn, they are the target."""
        attacker = self.store.table.active or who
        if attacker != self.attack.attacker.who:
            self.attack.begin(attacker)
        self._turn_to(self.distraction)
        if who != attacker:
            self.distraction.choose(who)

    def begin_grapple(self, who: int) -> None:
        self.attack.begin(who)
        self._turn_to(self.grapple)

    def on_change(self, change: Change) -> None:
        """A new turn brings a new attacker."""
        self._first_new_id = change.before.next_id
        if change.after.active != change.before.active and change.after.active:
            self._forget()
        else:
            self.refresh()

    def refresh(self) -> None:
        super().refresh()
        if self.seen:
            self.damage.refresh()
            if self.damage.due is None:
                self.form.show()

    def _forget(self) -> None:
        self.attack.attacker.who = None
        self._back()

    def _offer_damage(self) -> None:
        """A hit's damage stands in for the form until it is settled."""
        if self.damage.due and self.damage.due.id >= self._first_new_id:
            self.damage.apply.setFocus()
            self.attack.hide()
            self.verticalScrollBar().setValue(0)

    def _show(self, form: Form) -> None:
        self.form = form
        for one in (self.attack, self.distraction, self.grapple):
            one.setVisible(one is form)

    def _back(self) -> None:
        self._show(self.attack)
        self.refresh()

    def _turn_to(self, form: DistractForm | GrappleForm) -> None:
        if self.attack.attacker.who is not None:
            self._show(form)
            form.begin(self.attack.attacker.who, self.attack.target.who)
