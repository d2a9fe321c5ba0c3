"""The first steps, the list of shortcuts, and the About box."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QScrollArea, QTreeWidget, QTreeWidgetItem, QWidget

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import STRETCH, button, column, holding, label, row
from tablekeep_rules import __version__

EVERYWHERE = (
    ("Move between controls", "Tab, Shift+Tab"),
    ("Press a button, or tick a box", "Space"),
    ("Open the menu of what is selected", "Menu, Shift+F10"),
    ("Close a popup", "Esc"),
)
ON_THE_SHEET = (
    ("Add a node to the roll, or take it out", "Space"),
    ("Press the row's button", "Enter"),
    ("Edit the row", "F2"),
    ("Type a rank", "0 to 9"),
    ("Raise or lower a rank", "+, −"),
    ("Move the row", "Alt+arrows"),
    ("Remove the row", "Delete"),
    ("Spend or restore 1 of a pool", "Left, Right"),
    ("Spend or restore 5", "Page Down, Page Up"),
    ("Empty or fill a pool", "Home, End"),
)
FIRST_STEPS = {
    "Roll": "Click nodes on the sheet, type a DC, and press Enter. Real dice can be typed in.",
    "Run a fight": (
        "Add creatures in the Sequence dock and choose Start, or start an encounter from the "
        "Campaign dock. Settle what appears under Due, then choose Next turn."
    ),
    "Play one character": (
        "File › New character makes one, and File › Open takes your GM's file. "
        "View › Player layout leaves out all that only a GM needs."
    ),
    "Prepare your own game": (
        "Campaign › New campaign makes a folder for the party, enemies, encounters and a "
        "notebook. Write its pages in the Campaign dock, and link them with [[."
    ),
    "Between fights": (
        "The Party tab rolls group checks and shares out gear. A page can be shown to the players. "
        "Click the clock, at the foot of the window, to pass time or rest."
    ),
    "Find your way": (
        "Changes save themselves, and Ctrl+Z takes back any step. Ctrl+K finds any command, "
        "and F1 on a control opens the rule behind it."
    ),
}
PLAYERS_FIRST_STEPS = {
    "Roll": FIRST_STEPS["Roll"],
    "Take your turn": (
        "In a fight, press Start my turn and End my turn, at the top right. Rolls that the rules "
        "call for wait under Due, beside the log. Your companions share your turn."
    ),
    "Play one character": (
        "File › New character makes one, and File › Open takes your GM's file. "
        "Session › Start a game session refills your Luck."
    ),
    "Find your way": FIRST_STEPS["Find your way"],
}
ABOUT = (
    "An offline character sheet and game-session manager.\n\n"
    "It plays Nemron RPG, by Andre Engelbrecht (CC BY-SA 4.0), and Rising Legends, by Grinning "
    "Demon Games. It is unofficial, and neither author endorses it. The Rules dock says which "
    "rules come from the books and which are our defaults.\n\n"
    "Made with Qt through PySide6 (LGPL 3) and set in Inter (SIL Open Font License)."
)


def _show(window: Window, title: str, *parts: QWidget | str) -> QDialog:
    dialog = QDialog(window)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    widgets = [label(part, wrap=True) if isinstance(part, str) else part for part in parts]
    close = row(STRETCH, button("Close", dialog.close))
    dialog.setLayout(column(label(title, "title"), *widgets, close, margins=(16, 14, 16, 14)))
    dialog.setMinimumWidth(theme.px(440))
    dialog.resize(theme.px(440), dialog.heightForWidth(theme.px(440)))
    dialog.show()
    return dialog


def show_shortcuts(window: Window) -> None:
    tree = QTreeWidget()
    tree.setAccessibleName("Keyboard shortcuts")
    tree.setHeaderLabels(["Command", "Keys"])
    groups: dict[str, list[tuple[str, str]]] = {"Everywhere": list(EVERYWHERE)}
    groups["On the sheet"] = list(ON_THE_SHEET)
    for entry in window.commands.all:
        if entry.shortcut:
            groups.setdefault(entry.menu, []).append((entry.command, entry.shortcut))
    for title, rows in groups.items():
        group = QTreeWidgetItem(tree, [title])
        group.setFont(0, theme.font(bold=True))
        group.addChildren([QTreeWidgetItem(list(texts)) for texts in rows])
    tree.expandAll()
    tree.setColumnWidth(0, theme.px(290))
    _show(window, "Keyboard shortcuts", tree).resize(theme.px(480), window.height() * 4 // 5)


def show_first_steps(window: Window) -> None:
    steps = (
        column(label(title, "bold"), label(text, wrap=True), spacing=2)
        for title, text in (PLAYERS_FIRST_STEPS if window.for_player else FIRST_STEPS).items()
    )
    scroll = QScrollArea(widgetResizable=True)
    scroll.setWidget(holding(column(*steps, STRETCH, spacing=theme.px(12))))
    scroll.setAccessibleName("First steps")
    height = min(theme.px(440), window.height() * 4 // 5)
    _show(window, "First steps", scroll).resize(theme.px(480), height)


def show_about(window: Window) -> None:
    _show(window, f"Tablekeep {__version__}", ABOUT)


PAGES = {
    "First steps": show_first_steps,
    "Keyboard shortcuts": show_shortcuts,
    "About Tablekeep": show_about,
}
