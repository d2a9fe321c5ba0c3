"""The docks around the sheet, and their GM and Player layouts."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QByteArray, QSettings, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabBar, QTabWidget, QWidget

from tablekeep_gui import theme

Place = Literal["left", "right", "right-below"]
Layout = Literal["gm", "player"]

_AREAS = {
    "left": Qt.DockWidgetArea.LeftDockWidgetArea,
    "right": Qt.DockWidgetArea.RightDockWidgetArea,
    "right-below": Qt.DockWidgetArea.RightDockWidgetArea,
}
_WIDTHS = {"left": 292, "right": 322, "right-below": 322}


class Dock(QDockWidget):
    """Makes its content when first seen, so that a dock behind a tab costs no start-up time."""

    def __init__(
        self, title: str, make: Callable[[], QWidget], place: Place, gm_only: bool
    ) -> None:
        super().__init__(title)
        self.setObjectName(title)
        self.setAccessibleName(title)
        self.place, self.gm_only = place, gm_only
        self._make: Callable[[], QWidget] | None = make
        self.visibilityChanged.connect(lambda visible: visible and self.content())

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
        content = self.reveal()
        controls = [content, *content.findChildren(QWidget)]
        for control in controls:
            takes_tab = control.focusPolicy() & Qt.FocusPolicy.TabFocus
            if takes_tab and control.isVisibleTo(self) and control.isEnabled():
                control.setFocus(Qt.FocusReason.TabFocusReason)
                return


class Docks:
    def __init__(self, window: QMainWindow, settings: QSettings) -> None:
        self.all: dict[str, Dock] = {}
        self._window, self._settings = window, settings
        self.layout: Layout = "player" if settings.value("layout") == "player" else "gm"
        window.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        window.setDockOptions(
            QMainWindow.DockOption.AllowTabbedDocks | QMainWindow.DockOption.AllowNestedDocks
        )

    def __getitem__(self, title: str) -> Dock:
        return self.all[title]

    def add(
        self, title: str, make: Callable[[], QWidget], place: Place, gm_only: bool = False
    ) -> Dock:
        """Docks in one place are tabs, the first in front."""
        self.all[title] = dock = Dock(title, make, place, gm_only)
        dock.setTitleBarWidget(QWidget())
        return dock

    def set_movable(self, movable: bool) -> None:
        """Title bars are handles for moving docks, and otherwise only take up room."""
        for dock in self.all.values():
            dock.setTitleBarWidget(None if movable else QWidget())  # type: ignore[arg-type]

    def reset(self) -> None:
        window = self._window
        fronts: dict[Place, Dock] = {}
        for dock in self.all.values():
            if dock.parent():
                window.removeDockWidget(dock)
                dock.setFloating(False)
        for dock in sorted(self.all.values(), key=lambda dock: dock.place):
            window.addDockWidget(_AREAS[dock.place], dock, Qt.Orientation.Vertical)
            if (front := fronts.setdefault(dock.place, dock)) is not dock:
                window.tabifyDockWidget(front, dock)
            dock.setVisible(self.layout == "gm" or not dock.gm_only)
        for dock in fronts.values():
            dock.raise_()
            dock.content()
        room = max(window.width() * 3 // 10, 260)
        widths = [min(theme.px(_WIDTHS[place]), room) for place in fronts]
        window.resizeDocks(list(fronts.values()), widths, Qt.Orientation.Horizontal)
        if "right" in fronts and "right-below" in fronts:
            heights = [window.height() * 6 // 10, window.height() * 3 // 10]
            pair = [fronts["right"], fronts["right-below"]]
            window.resizeDocks(pair, heights, Qt.Orientation.Vertical)
        self._hide_spare_tab_bars()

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
            self._hide_spare_tab_bars()

    def remember(self) -> None:
        self._settings.setValue("layout", self.layout)
        self._settings.setValue(f"docks/{self.layout}", self._window.saveState())

    def switch(self, layout: Layout) -> None:
        self.remember()
        self.layout = layout
        self.restore()
