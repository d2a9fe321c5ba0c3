"""The one registry of commands, which feeds menus, shortcuts, the command bar and the manual."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from tablekeep_gui.ui.controls import tip

MENUS = ("&File", "&Edit", "&Creature", "&Table", "Ca&mpaign", "&View", "&Help")


@dataclass(frozen=True)
class Command:
    menu: str
    place: int
    action: QAction
    why_not: Callable[[], str] | None
    submenu: str = ""

    @property
    def title(self) -> str:
        return self.action.text().replace("&&", "\0").replace("&", "").replace("\0", "&")

    @property
    def shortcut(self) -> str:
        return self.action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


class Commands:
    def __init__(self, window: QMainWindow, refuse: Callable[[str], None]) -> None:
        self._refuse = refuse
        self.all: list[Command] = []
        self._window = window
        self._menus = {title.replace("&", ""): window.menuBar().addMenu(title) for title in MENUS}
        for name, menu in self._menus.items():
            menu.setToolTipsVisible(True)
            menu.aboutToShow.connect(lambda name=name: self._explain(name, True))
            # A closed menu's shortcuts always run, so that a refusal can say why.
            menu.aboutToHide.connect(lambda name=name: self._explain(name, False))

    def add(
        self,
        menu: str,
        place: int,
        title: str,
        run: Callable[[], object],
        shortcut: str = "",
        *,
        why_not: Callable[[], str] | None = None,
        checked: bool | None = None,
    ) -> QAction:
        """Entries are sorted by `place`, with a line between each ten. "View/Docks" is a submenu.

        While `why_not` gives a reason, the entry is greyed with that tooltip, and `run` is not run.
        """
        action = QAction(title, self._window)
        action.setMenuRole(QAction.MenuRole.NoRole)
        if shortcut:
            action.setShortcut(QKeySequence(shortcut))
        if checked is not None:
            action.setCheckable(True)
            action.setChecked(checked)

        def trigger() -> None:
            if reason := why_not() if why_not else "":
                self._refuse(reason)
            else:
                run()

        action.triggered.connect(trigger)
        menu, _, submenu = menu.partition("/")
        self.all.append(Command(menu, place, action, why_not, submenu))
        return action

    def add_menu(self, menu: str, place: int, title: str) -> QMenu:
        submenu = QMenu(title, self._window)
        self.all.append(Command(menu, place, submenu.menuAction(), None))
        return submenu

    def find(self, title: str) -> QAction:
        return next(command.action for command in self.all if command.title == title)

    def build(self) -> None:
        """Fills the menus, once every feature has added its commands."""
        order = list(self._menus)
        self.all.sort(key=lambda command: (order.index(command.menu), command.place))
        submenus: dict[tuple[str, str], QMenu] = {}
        last_places: dict[QMenu, int] = {}

        def put(menu: QMenu, action: QAction, place: int) -> None:
            if last_places.get(menu, place) // 10 != place // 10:
                menu.addSeparator()
            last_places[menu] = place
            menu.addAction(action)

        for command in self.all:
            menu, key = self._menus[command.menu], (command.menu, command.submenu)
            if command.submenu and key not in submenus:
                submenus[key] = QMenu(command.submenu, self._window, toolTipsVisible=True)
                put(menu, submenus[key].menuAction(), command.place)
            put(submenus.get(key, menu), command.action, command.place)

    def _explain(self, menu: str, showing: bool) -> None:
        for command in self.all:
            if command.menu == menu and command.why_not:
                reason = command.why_not() if showing else ""
                command.action.setEnabled(not reason)
                command.action.setToolTip(tip(reason))
