"""A tab for each view and open sheet, and one for whichever copy was shown last."""

import json
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QTabBar

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import literal, timer, tip
from tablekeep_gui.ui.theme import px
from tablekeep_rules.host.host import Change
from tablekeep_rules.table.core.state import Creature

_LONGEST_NAME = 24
_TABLES_REMEMBERED = 20
_REMEMBER_MILLISECONDS = 1500


def _needs_tab(now: Creature, before: Creature | None) -> bool:
    """It has just been opened or given a file, or has left the order and so has no other way in."""
    if before is None or not before.source:
        return bool(now.source)
    return now.initiative is None and before.initiative is not None


class Closer(QAbstractButton):
    """In sight only on the tab that is in front or pointed at."""

    def __init__(self, tabs: "SheetTabs") -> None:
        super().__init__()
        self._tabs = tabs
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setToolTip("Close")
        self.setAccessibleName("Close the tab")
        self.resize(self.sizeHint())

    def sizeHint(self) -> QSize:
        return QSize(px(16), px(20))

    @property
    def in_sight(self) -> bool:
        place = self._tabs.tabAt(self.geometry().center())
        return self.underMouse() or place in (self._tabs.currentIndex(), self._tabs.pointed)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.in_sight:
            c = theme.colours()
            with QPainter(self) as painter:
                painter.setPen(QColor(c.bad if self.underMouse() else c.muted))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, "×")


class SheetTabs(QTabBar):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._settings, self._store, self._views = window.settings, window.store, window.views
        self.ids: list[int | str] = []
        """For each tab, its creature's id or its view's key."""
        self.pointed = -1
        self._visitor: int | None = None
        """The copy that has the one tab that all copies share."""
        self._key, self._front = self._store.table.key, self._store.current_id
        self.setAccessibleName("Open sheets")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setExpanding(False)
        self.setMovable(True)
        self.setMouseTracking(True)
        self.setElideMode(Qt.TextElideMode.ElideNone)
        self.currentChanged.connect(lambda place: self.bring_up(self.ids[place]))
        self.tabMoved.connect(lambda old, new: self.ids.insert(new, self.ids.pop(old)))
        self._soon = timer(self, _REMEMBER_MILLISECONDS, self._remember)
        self._store.current_changed.connect(self._soon.start)
        window.closing.connect(self._remember)
        window.restyled.connect(self._restyle)

    def follow(self, change: Change) -> None:
        before, after = change.before.creatures, change.after.creatures
        if change.after.key != self._key:
            self._change_table()
            return
        for who in sorted(change.touched):
            if who not in after:
                self._drop(who)
            elif who not in self.ids:
                if _needs_tab(after[who], before.get(who)) and who != change.after.stash:
                    self._add(who)
            elif who not in before or before[who].name != after[who].name:
                self._name(who)

    def follow_views(self) -> None:
        views = self._views.all
        for key in [key for key in self.ids if isinstance(key, str) and key not in views]:
            self._drop(key)
        for key in views:
            (self._name if key in self.ids else self._add)(key)

    def bring_up(self, tab: int | str | None) -> None:
        self._views.show(tab) if isinstance(tab, str) else self._store.show(tab)

    def show_current(self) -> None:
        creature = self._store.current
        self._front = self._store.current_id
        if self._views.front:
            with QSignalBlocker(self):
                self.setCurrentIndex(self.ids.index(self._views.front))
        if creature is None or self._views.front:
            return
        if creature.id == self._visitor and creature.source:
            self._visitor = None
        if creature.id not in self.ids:
            if creature.source or self._visitor is None:
                self._add(creature.id)
            else:
                self.ids[self.ids.index(self._visitor)] = self._visitor = creature.id
                self._name(creature.id)
        with QSignalBlocker(self):
            self.setCurrentIndex(self.ids.index(creature.id))

    def cycle(self, by: int) -> None:
        if self.ids:
            self.bring_up(self.ids[(self.currentIndex() + by) % len(self.ids)])

    def close_tab(self, who: int | str) -> None:
        """One in the order, or with no file, only loses its tab, unless it fought alone."""
        if isinstance(who, str):
            if self._views.all[who].closable:
                self._views.close(who)
            return
        store, place, view = self._store, self.ids.index(who), self._views.front
        others = self.ids[place + 1 :] + self.ids[:place][::-1]
        if store.current_id == who:
            store.show(next((one for one in others if isinstance(one, int)), None))
            self._views.show(view)
        table = store.table
        fought_alone = table.order == (who,) and bool(table.round or table[who].initiative_used)
        if (who in table.order and not fought_alone) or not store.table[who].source:
            self._drop(who)
        elif not store.attempt(partial(store.keeper.close, who), self):
            store.show(who)

    def _add(self, who: int | str) -> None:
        """A new tab goes before the shared one, which changes its width at every turn.

        A view that is always there comes first.
        """
        lasting = isinstance(who, str) and not self._views.all[who].closable
        last = bool(self.ids) and self.ids[-1] == self._visitor
        place = 0 if lasting else len(self.ids) - last
        self.ids.insert(place, who)
        if isinstance(who, int) and not self._store.table[who].source:
            self._visitor = who
        with QSignalBlocker(self):
            self.insertTab(place, "")
            if not lasting:
                closer = Closer(self)
                closer.clicked.connect(lambda: self._close_at(closer.geometry().center()))
                self.setTabButton(place, QTabBar.ButtonPosition.RightSide, closer)
        self._name(who)

    def _restyle(self) -> None:
        for place, who in enumerate(self.ids):
            if closer := self.tabButton(place, QTabBar.ButtonPosition.RightSide):
                closer.resize(closer.sizeHint())
            self._name(who)

    def _name(self, who: int | str) -> None:
        name = self._views.all[who].title if isinstance(who, str) else self._store.table[who].name
        name, place = " ".join(name.split()), self.ids.index(who)
        short = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
        self.setTabText(place, literal(short))
        self.setTabToolTip(place, tip(name))
        self.updateGeometry()  # which Qt leaves out while the window is not yet shown

    def _drop(self, who: int | str) -> None:
        if who == self._visitor:
            self._visitor = None
        if who in self.ids:
            with QSignalBlocker(self):
                self.removeTab(self.ids.index(who))
            self.ids.remove(who)

    def _remembered(self) -> dict[str, object]:
        try:
            tables = json.loads(str(self._settings.value("sheet_tabs")))
        except ValueError:
            return {}
        return tables if isinstance(tables, dict) else {}

    def _remember(self) -> None:
        self._soon.stop()
        if sheets := [who for who in self.ids if isinstance(who, int)]:
            others = [entry for entry in self._remembered().items() if entry[0] != self._key]
            tables = [*others[-_TABLES_REMEMBERED:], (self._key, [self._front, *sheets])]
            self._settings.setValue("sheet_tabs", json.dumps(dict(tables)))

    def _change_table(self) -> None:
        """Each table comes back with its own tabs, and the same one in front."""
        self._remember()
        for sheet in [who for who in self.ids[::-1] if isinstance(who, int)]:
            self._drop(sheet)
        table = self._store.table
        self._key = table.key
        kept = self._remembered().get(table.key)
        ids = kept if isinstance(kept, list) else []
        known = [who for who in ids if type(who) is int and who in table.creatures]
        # A sheet outside the order can be reached only by its tab.
        filed = (one for one in table.creatures.values() if one.source and not table.is_stash(one))
        unlisted = (one.id for one in filed if not known or one.initiative is None)
        for who in dict.fromkeys([*known[1:], *unlisted]):
            if table[who].source or self._visitor is None:
                self._add(who)
        if known:
            self._store.show(known[0])

    def _close_at(self, point: QPoint) -> None:
        if (place := self.tabAt(point)) >= 0:
            self.close_tab(self.ids[place])

    def _point(self, place: int) -> None:
        if place != self.pointed:
            self.pointed = place
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(self.tabAt(event.position().toPoint()))
        super().mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._point(-1)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.MiddleButton:
            self._close_at(event.position().toPoint())
        else:
            super().mouseReleaseEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
