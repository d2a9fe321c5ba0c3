"""Keeps the order's selected rows and the store's selected creatures in step."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QObject
from PySide6.QtWidgets import QTableView

from tablekeep_gui.features.sequence.model import OrderModel
from tablekeep_gui.shell.store import Store

Flag = QItemSelectionModel.SelectionFlag


class OrderSelection(QObject):
    """The store knows more than Qt does: a fold is a selected row only if all its copies are."""

    def __init__(self, view: QTableView, model: OrderModel, store: Store) -> None:
        super().__init__(view)
        self._view, self._model, self._store = view, model, store
        self._following = False
        self._anchor = 0
        """Where a range of marks starts."""
        view.selectionModel().selectionChanged.connect(self._tell)
        store.selection_changed.connect(self._follow)
        store.current_changed.connect(model.show_marks)

    @property
    def current(self) -> int | None:
        """The creature that has the keyboard. In a fold, the first of those selected."""
        if (at := self._view.currentIndex().row()) < 0:
            return None
        members, selected = self._model.rows[at].members, set(self._store.selected)
        return next((who for who in members if who in selected), members[0])

    def has(self, who: Collection[int]) -> bool:
        return set(who) <= set(self._store.selected)

    def choose(self, who: Collection[int], row: QModelIndex) -> None:
        self._anchor = next(iter(who), 0)
        self._pick(who, row)

    def toggle(self, who: Collection[int], row: QModelIndex) -> None:
        self._anchor, selected = next(iter(who)), set(self._store.selected)
        self._pick(selected.difference(who) if self.has(who) else selected.union(who), row)

    def extend_to(self, who: int, row: QModelIndex) -> None:
        listed, selected = self._model.listed, self._store.selected
        anchor = self._anchor if self._anchor in selected else next(iter(selected), who)
        first, last = sorted(listed.index(one if one in listed else who) for one in (anchor, who))
        self._pick(listed[first : last + 1], row)

    @contextmanager
    def kept(self) -> Iterator[None]:
        """While rows come and go, the same creatures stay selected and current."""
        model, current = self._model, self.current
        with self._quietly():
            yield
            if current in model.places and current != self.current:
                self._view.selectionModel().setCurrentIndex(
                    model.index(model.places[current]), Flag.NoUpdate
                )
        self._select_rows()

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        """The store is not told, and the list does not scroll."""
        self._following = True
        self._view.setAutoScroll(False)
        try:
            yield
        finally:
            self._view.setAutoScroll(True)
            self._following = False

    def _pick(self, who: Collection[int], row: QModelIndex) -> None:
        with self._quietly():
            self._view.setCurrentIndex(row)
        self._select(set(who))
        self._select_rows()

    def _select(self, chosen: set[int]) -> None:
        who = [one for one in self._model.listed if one in chosen]
        self._store.select(who)
        if len(who) == 1:
            self._store.show(who[0])

    def _rows(self) -> set[int]:
        return {index.row() for index in self._view.selectionModel().selectedIndexes()}

    def _tell(self) -> None:
        if not self._following:
            chosen = {who for at in self._rows() for who in self._model.rows[at].members}
            self._following = True  # Qt may be in the middle of a range, which is its own to keep
            self._select(chosen)
            self._following = False

    def _follow(self) -> None:
        self._model.show_marks()
        if not self._following:
            self._select_rows()

    def _select_rows(self) -> None:
        model, selected, selection = self._model, set(self._store.selected), QItemSelection()
        wanted = {at for at, row in enumerate(model.rows) if selected.issuperset(row.members)}
        if wanted != self._rows():
            for at in wanted:
                selection.select(model.index(at), model.index(at))
            with self._quietly():
                self._view.selectionModel().select(selection, Flag.ClearAndSelect)
