"""The Attack dock: the attack, or in its place a distraction or a grapple."""

from tablekeep_gui.features.rolling.attack_form import AttackForm
from tablekeep_gui.features.rolling.manoeuvres import DistractForm, GrappleForm
from tablekeep_gui.features.rolling.panel import RollingPanel
from tablekeep_gui.shell.store import Store
from tablekeep_rules.host.host import Change
from tablekeep_rules.table.combat.aiming import opposes


class AttackPanel(RollingPanel):
    def __init__(self, store: Store) -> None:
        attack, distraction, grapple = AttackForm(store), DistractForm(store), GrappleForm(store)
        super().__init__(store, attack, distraction, grapple)
        self.attack, self.distraction, self.grapple = attack, distraction, grapple
        self._front = store.current_id
        attack.distract.clicked.connect(lambda: self._turn_to(distraction))
        attack.grapple.clicked.connect(lambda: self._turn_to(grapple))
        for signal in (distraction.back.clicked, distraction.rolled, grapple.back.clicked):
            signal.connect(self._back)
        store.selection_changed.connect(self._aim_at_selected)
        store.folder_changed.connect(self._forget)
        self.show_form(attack)

    def begin(self, who: int, off_hand: bool = False, weapon: str = "") -> None:
        self.show_form(self.attack)
        self.attack.begin(who)
        if off_hand:
            self.attack.take_off_hand()
        elif weapon:
            self.attack.attacker.weapon.choose(weapon, False)
        self.attack.focus()
        self.bring_into_sight()

    def begin_distraction(self, who: int) -> None:
        """`who` distracts the creature whose turn it is; in their own turn, they are the target."""
        attacker = self.store.table.active or who
        self.attack.begin(attacker)
        self._turn_to(self.distraction)
        if who != attacker:
            self.distraction.choose(who)

    def begin_grapple(self, who: int) -> None:
        self.attack.begin(who)
        self._turn_to(self.grapple)

    def on_change(self, change: Change) -> None:
        """A new turn brings a new attacker."""
        self.attack.follow(change)
        before, after = change.before, change.after
        if after.active and (after.active, after.round) != (before.active, before.round):
            self._forget()
        else:
            self.refresh()

    def refresh(self) -> None:
        """While nobody has the turn, the attacker is the sheet in front."""
        store, front = self.store, self.store.current_id
        if self.seen and front != self._front:
            self._front = front
            aimed_at = store.selected == (self.attack.target.who,)
            if not (store.table.active or aimed_at or front == self.attack.attacker.who):
                self.attack.aim(front)
                self.show_form(self.attack)
        super().refresh()

    def sequel(self) -> str:
        return (
            "" if self.form is self.attack and self.attack.aftermath.is_open else super().sequel()
        )

    def on_roll(self) -> None:
        """An attack tells its own outcome, above a button that is to stay under the pointer."""
        told = self.form is not self.attack or self.attack.aftermath.is_open
        self.bring_into_sight(result=not told)

    def _aim_at_selected(self) -> None:
        """An ally's row is selected to help her, so only the Target list aims at one."""
        selected, attack, attacker = self.store.selected, self.attack, self.attack.attacker.who
        aiming = self.seen and self.form is attack and attack.aftermath.due is None
        foes = [who for who in selected if attacker and opposes(self.store.table, attacker, who)]
        if not (aiming and foes):
            return
        ability = attack.attacker.ability
        if len(selected) == 1 and foes[0] != attack.target.who:
            attack.set_target(foes[0], chosen=True)
        elif len(selected) > 1 and ability and ability.area:
            attack.set_target(foes[0], chosen=True)
            attack.target.more.who = selected
        else:
            return
        self.refresh()

    def _forget(self) -> None:
        self.attack.attacker.who = None
        self._back()

    def _back(self) -> None:
        self.show_form(self.attack)
        self.refresh()

    def _turn_to(self, form: DistractForm | GrappleForm) -> None:
        if self.attack.attacker.who is not None:
            self.attack.resume()
            self.show_form(form)
            form.begin(self.attack.attacker.who, self.attack.target.who)
            form.go.setFocus()
            self.bring_into_sight()
