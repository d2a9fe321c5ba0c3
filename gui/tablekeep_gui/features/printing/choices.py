"""The Print dialog's controls, which together describe a `Job`."""

from collections.abc import Sequence
from itertools import compress
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QFormLayout, QListWidget, QListWidgetItem, QWidget

from tablekeep_gui.features.printing.companions import companion_names
from tablekeep_gui.features.printing.job import KINDS, OF_A_RULESET, Job, Kind
from tablekeep_gui.features.printing.output import usual_paper
from tablekeep_gui.features.printing.paper import PAPERS
from tablekeep_gui.shell.rulesets_in_play import rulesets_at_hand
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import STRETCH, button, column, holding, label, row, tip
from tablekeep_gui.ui.fields.choices import Choice, Tick, is_ticked, set_ticked
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.core.state import Creature

_POOLS = {"full": "Full", "current": "As they stand"}


def _last_paper(window: Window) -> str:
    local = next(key for key, paper in PAPERS.items() if paper == usual_paper())
    kept = str(window.settings.value("print/paper"))
    return kept if kept in PAPERS else local


def _companions(window: Window, character: Character, source: str) -> tuple[str, ...]:
    """One that is open goes by the name that it has now."""
    file = Path(source) if source else None
    return companion_names(character, file, lambda path: window.store.keeper.load(path)[0].name)


def usual_job(window: Window, creature: Creature) -> Job:
    names = _companions(window, creature.character, creature.source)
    return Job("sheets", PAPERS[_last_paper(window)], (creature.character,), companions=(names,))


class Choices(QWidget):
    changed = Signal()

    def __init__(
        self,
        window: Window,
        characters: Sequence[Character],
        kind: Kind,
        title: str,
        files: Sequence[str],
    ) -> None:
        """`characters` start ticked; whoever else is at the table is offered too.

        `files` are theirs, which matters for those that are not open.
        """
        super().__init__()
        self._window, self._settings, self._store = window, window.settings, window.store
        given, table = set(map(id, characters)), window.store.table
        seated = [one for one in table.creatures.values() if not table.is_stash(one)]
        others = (one.character for one in seated if id(one.character) not in given)
        self._characters = [*characters, *others]
        self._seats = {id(one.character): one.id for one in seated}
        self._files = dict(zip(map(id, characters), files, strict=False))
        self._rulesets = rulesets_at_hand(window)

        self.kind = Choice("Pages", KINDS, kind)
        papers = {key: paper.title for key, paper in PAPERS.items()}
        self.paper = Choice("Paper", papers, _last_paper(window))
        self.pools = Choice("Pools", _POOLS)
        self.pools.setToolTip(tip("Full leaves every box of pools and uses empty, for a pencil."))
        self.ledger = Tick("With the ledger", hint="Lists the points earned and spent so far.")
        self.ruleset = Choice("Ruleset", dict(enumerate(one.title for one in self._rulesets)))
        self.title = Typed("Title", title, hint="Optional")
        self.who = QListWidget()
        self.who.setSpacing(2)
        self.who.setAccessibleName("Creatures to print")
        self.who.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for place, character in enumerate(self._characters):
            item = QListWidgetItem(character.name, self.who)
            set_ticked(item, place < len(characters))

        self._form = QFormLayout()
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        for field in (self.kind, self.ruleset, self.title, self.paper, self.pools):
            self._form.addRow(field.accessibleName(), field)
        self._form.addRow("", self.ledger)
        self.party = button("Party", lambda: self._tick("pc"), "quiet")
        self.others = button("Others", lambda: self._tick("npc", "simple"), "quiet")
        self.everyone = button("All", lambda: self._tick("pc", "npc", "simple"), "quiet")
        ticks = row(label("Who"), STRETCH, self.party, self.others, self.everyone, spacing=0)
        self._creatures = holding(column(ticks, self.who))
        layout = column(self._form, spacing=8)
        layout.addWidget(self._creatures, 100)
        layout.addStretch(1)
        self.setLayout(layout)

        self._arrange()
        self.kind.currentIndexChanged.connect(self._on_kind)
        for combo in (self.paper, self.pools, self.ruleset):
            combo.currentIndexChanged.connect(self._on_change)
        self.ledger.toggled.connect(self._on_change)
        self.title.textChanged.connect(self._on_change)
        self.who.itemChanged.connect(self._on_change)

    def job(self) -> Job:
        ticked = (is_ticked(self.who.item(place)) for place in range(self.who.count()))
        chosen = [self._as_now(one) for one in compress(self._characters, ticked)]
        sheets = self.kind.value() == "sheets"
        return Job(
            self.kind.value(),
            PAPERS[self.paper.value()],
            tuple(character for character, _ in chosen),
            self._rulesets[self.ruleset.currentIndex()],
            self.title.text().strip(),
            self.pools.value() == "full",
            sheets and self.ledger.value(),
            tuple(_companions(self._window, *one) for one in chosen if sheets),
        )

    def _as_now(self, character: Character) -> tuple[Character, str]:
        """With its file. Play goes on while the dialog is open."""
        creature = self._store.table.creatures.get(self._seats.get(id(character), -1))
        if creature:
            return creature.character, creature.source
        return character, self._files.get(id(character), "")

    def _tick(self, *kinds: str) -> None:
        with QSignalBlocker(self.who):
            for place, character in enumerate(self._characters):
                set_ticked(self.who.item(place), character.sheet.kind in kinds)
        self._on_change()

    def _arrange(self) -> None:
        kind = self.kind.value()
        self._form.setRowVisible(self.ruleset, kind in OF_A_RULESET)
        self._form.setRowVisible(self.pools, kind not in OF_A_RULESET)
        self._form.setRowVisible(self.title, kind in ("summary", "stat-blocks"))
        self._form.setRowVisible(self.ledger, kind == "sheets")
        self._creatures.setVisible(kind not in OF_A_RULESET)

    def _on_kind(self) -> None:
        self._arrange()
        job = self.job()
        has_party = any(one.sheet.kind == "pc" for one in self._characters)
        if job.kind == "summary" and len(job.characters) < 2 and has_party:
            self._tick("pc")
        else:
            self._on_change()

    def _on_change(self) -> None:
        self._settings.setValue("print/paper", self.paper.value())
        self.changed.emit()
