"""The docks around the sheet, and their GM and Player layouts."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QByteArray, QEvent, QObject, QSettings, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabBar, QTabWidget, QWidget

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import tab_stops, timer

DockPlace = Literal["left", "left-below", "right", "right-below"]
DockLayout = Literal["gm", "player"]

_AREAS = {
    "left": Qt.DockWidgetArea.LeftDockWidgetArea,
    "right": Qt.DockWidgetArea.RightDockWidgetArea,
}
_WIDTHS = {"left": 292, "right": 322}
_LEAST_LOWER_HEIGHT = 130


class Dock(QDockWidget):
    """Makes its content when first seen, so that a dock behind a tab costs no start-up time."""

    def __init__(
        self, title: str, make: Callable[[], QWidget], place: DockPlace, gm_only: bool
    ) -> None:
        super().__init__(title)
        self.setObjectName(title)
        self.setAccessibleName(title)
        self.place, self.gm_only = place, gm_only
        self._make: Callable[[], QWidget] | None = make
        self.seen = False
        """In sight, and not behind another's tab."""
        self.visibilityChanged.connect(self._on_visibility)

    def _on_visibility(self, seen: bool) -> None:
        self.seen = seen
        if seen:
            self.content()

    def content(self) -> QWidget:
        if self._make:
            make, self._make = self._make, None
            self.setWidget(make())
        widget = self.widget()
        assert widget is not None
        return widget

    def reveal(self) -> QWidget:
        self.show()
        self.raise_()
        return self.content()

    def take_focus(self) -> None:
        for control in [one for one in tab_stops(self.reveal()) if one.isVisibleTo(self)][:1]:
            control.setFocus(Qt.FocusReason.TabFocusReason)


class Docks(QObject):
    def __init__(self, window: QMainWindow, settings: QSettings) -> None:
        super().__init__(window)
        self._sized_by_hand = self.movable = False
        self._heights_at_press: list[int] | None = None
        self._fitted: list[int] = []
        self._fitting = timer(self, 0, self._keep_wrapped_lines)
        self._fitting.timeout.connect(self._fit_to_upper_dock)
        window.installEventFilter(self)
        self.all: dict[str, Dock] = {}
        self._window, self._settings = window, settings
        self.layout: DockLayout = "player" if settings.value("layout") == "player" else "gm"
        window.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        option = QMainWindow.DockOption
        window.setDockOptions(option.AllowTabbedDocks | option.AllowNestedDocks)

    def __getitem__(self, title: str) -> Dock:
        return self.all[title]

    def add(
        self, title: str, make: Callable[[], QWidget], place: DockPlace, gm_only: bool = False
    ) -> Dock:
        """Docks in one place are tabs, the first in front."""
        self.all[title] = dock = Dock(title, make, place, gm_only)
        dock.visibilityChanged.connect(lambda: self._fitting.start())
        return dock

    def toggle_movable(self) -> None:
        """Title bars are handles for moving docks, and otherwise only take up room."""
        self.movable = not self.movable
        for dock in self.all.values():
            dock.setTitleBarWidget(None if self.movable else QWidget())  # type: ignore[arg-type]

    def _place_of(self, dock: Dock) -> DockPlace:
        """A player's order is one row long, so the log goes under it."""
        moved = self.layout == "player" and dock.place == "right-below"
        return "left-below" if moved else dock.place

    def reset(self) -> None:
        window = self._window
        fronts: dict[DockPlace, Dock] = {}
        for dock in self.all.values():
            if dock.parent():
                window.removeDockWidget(dock)
                dock.setFloating(False)
        for dock in sorted(self.all.values(), key=self._place_of):
            place, is_new = self._place_of(dock), not dock.parent()
            window.addDockWidget(_AREAS[place.partition("-")[0]], dock, Qt.Orientation.Vertical)
            if is_new:
                # Any sooner, Qt takes the dock for a floating one, whose own edges can be dragged.
                dock.setTitleBarWidget(QWidget())
            if (front := fronts.setdefault(place, dock)) is not dock:
                window.tabifyDockWidget(front, dock)
            dock.setVisible(self.layout == "gm" or not dock.gm_only)
        for dock in fronts.values():
            dock.raise_()
            dock.content()
        self._sized_by_hand, self._fitted = False, []
        self.deal_widths()
        if "left-below" in fronts:
            pair = [fronts["left"], fronts["left-below"]]
            window.resizeDocks(pair, [window.height() // 2] * 2, Qt.Orientation.Vertical)
        self._fitting.start()
        self._hide_spare_tab_bars()

    def deal_widths(self) -> None:
        """The sheet keeps at least two fifths of the window, however large the text."""
        docks, most = list(self.all.values()), max(self._window.width() * 3 // 10, 260)
        sides = (self._place_of(dock).partition("-")[0] for dock in docks)
        widths = [min(theme.px(_WIDTHS[side]), most) for side in sides]
        self._window.resizeDocks(docks, widths, Qt.Orientation.Horizontal)

    def _front(self, place: DockPlace) -> Dock | None:
        docks = (dock for dock in self.all.values() if self._place_of(dock) == place)
        return next((dock for dock in docks if dock.seen and not dock.isFloating()), None)

    def _keep_wrapped_lines(self) -> None:
        """Qt leaves them out of a dock's least height. They get what its column can spare."""
        docks = self.all.values()
        for dock in docks:
            content = dock.widget()
            if not (content and (layout := content.layout())):
                continue
            needed = layout.minimumHeightForWidth(content.width()) if dock.seen else 0
            others = (o for o in docks if o.seen and o is not dock and o.x() == dock.x())
            spare = sum(other.height() - other.minimumHeight() for other in others)
            least = min(needed, content.height() + spare)
            content.setMinimumHeight(least if least > layout.minimumSize().height() else 0)

    def _fit_to_upper_dock(self) -> None:
        """The log takes the height that the dock above it leaves, until somebody drags the line."""
        upper, lower = self._front("right"), self._front("right-below")
        if upper and lower and upper.x() == lower.x() and not self._sized_by_hand:
            room = upper.height() + lower.height()
            least_left = min(theme.px(_LEAST_LOWER_HEIGHT), room // 4)
            height = min(upper.content().sizeHint().height(), room - least_left)
            # Qt counts a dock's tab bar as part of its height.
            tabs = max(lower.y() - upper.geometry().bottom() - 7, 0)
            heights = [height + tabs, room - height + tabs]
            if heights != self._fitted:
                self._fitted = heights
                self._window.resizeDocks([upper, lower], heights, Qt.Orientation.Vertical)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fitting.start()
        elif kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
            assert isinstance(event, QMouseEvent)
            self._follow_drag(event)
        return False

    def _follow_drag(self, event: QMouseEvent) -> None:
        """Clicks that a control ignores come here too, so a drag must begin between the docks."""
        heights = [dock.height() for dock in self.all.values() if dock.seen]
        before, self._heights_at_press = self._heights_at_press, None
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._sized_by_hand |= before not in (None, heights)
            self._fitting.start()
        elif self._window.childAt(event.position().toPoint()) is None:
            self._heights_at_press = heights

    def _hide_spare_tab_bars(self) -> None:
        """Qt leaves those of an earlier layout on show, and shows again the ones that it uses."""
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        for bar in self._window.findChildren(QTabBar, options=direct):
            bar.hide()
            bar.setAccessibleName("Docks")
        if layout := self._window.layout():
            layout.invalidate()

    def restore(self) -> None:
        self.reset()
        state = self._settings.value(f"docks/{self.layout}")
        if isinstance(state, QByteArray):
            self._window.restoreState(state)
            self._sized_by_hand = self._settings.value(f"dragged/{self.layout}") in (True, "true")
            self._hide_spare_tab_bars()

    def remember(self) -> None:
        self._settings.setValue(f"dragged/{self.layout}", self._sized_by_hand)
        self._settings.setValue("layout", self.layout)
        self._settings.setValue(f"docks/{self.layout}", self._window.saveState())

    def switch(self, layout: DockLayout) -> None:
        self.remember()
        self.layout = layout
        self._settings.setValue("layout", layout)
        self.restore()
