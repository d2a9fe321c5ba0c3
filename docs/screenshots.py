"""Takes the manual's screenshots from the real window: python docs/screenshots.py"""

import os
import shutil
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tablekeep_gui import app
from tablekeep_gui.features.campaign.encounter_editor import EncounterEditor
from tablekeep_gui.features.campaign.startup import start
from tablekeep_resources import ROOT
from tablekeep_rules.host.play import run_line
from tablekeep_rules.table.commands import Scope
from tablekeep_rules.table.turns.sequence import End

IMAGES = Path(__file__).parent / "images"
FIGHT = """
add party/brannoch.yaml at 8
add party/ilsabet.yaml at 9
add party/oda.yaml at 5
add party/quill.yaml at 4
add bestiary/fen-raider.yaml x2 at 6
add bestiary/mire-lurker.yaml x1 at 2 hidden
start
use Ilsabet Clinging on "Fen raider 1"
next
next
damage Brannoch 6 Piercing
next
next
grapple Oda "Fen raider 2"
damage "Fen raider 2" 5 Crushing
next
suffocate Quill prepared
next
next
use Ilsabet Cinder on "Fen raider 1"
next
damage Ilsabet 2 Piercing
"""


def save(widget, name):
    QTest.qWait(300)
    widget.grab().save(str(IMAGES / f"{name}.png"))


def main():
    window = app.make_window(seed=3)
    start(window, [])
    window.resize(1366, 768)
    window.docks.reset()
    window.show()
    store, folder = window.store, window.campaign.folder
    for line in FIGHT.splitlines():
        run_line(store.host, line, Scope(store.table, lambda f: store.keeper.load(folder / f)))
    store.show(store.table.active)
    store.set_picks(store.table.active, ["Power", "Grappling"])
    form = window.docks["Roll"].reveal().form
    form.dc.setText("9")
    store.host.type_dice([10, 3, 20])
    form.go.click()
    save(window, "table")

    window.commands.find("Player screen").trigger()
    screen = next(w for w in QApplication.topLevelWidgets() if w.isVisible() and w is not window)
    screen.resize(960, 540)
    save(screen, "player-screen")
    screen.close()
    store.host.perform(End())
    window.commands.run("Remove the last fight's enemies")
    between_fights(window, folder)
    forecast(window, folder)
    players_window(window, folder)
    window.close()


def between_fights(window, folder):
    window.page_requested.emit(folder / "notebook/Places/The causeway.md")
    window.docks["Campaign"].reveal()
    QTest.qWait(700)
    save(window, "notebook")
    window.commands.run("Party")
    run_line(window.store.host, "roll party Awareness dc 6", Scope(window.store.table, None))
    save(window.centralWidget(), "party")


def forecast(window, folder):
    editor = EncounterEditor(window, folder / "encounters/ambush-on-the-causeway.yaml")
    editor.rested.setChecked(True)
    editor.show()
    while not (editor.forecast.word.isVisible() and editor.forecast.forecaster.run.is_done):
        QTest.qWait(100)
    save(editor, "forecast")
    editor.discard()


def players_window(window, folder):
    sheet = shutil.copy(ROOT / "starter/combined/party/oda.yaml", folder.parent)
    for title in ("Close the campaign", "Player layout"):
        window.commands.run(title)
    window.open_path(Path(sheet))
    window.resize(1280, 720)
    window.docks.reset()
    window.store.host.type_dice([7, 3, 5, 11])
    window.weapon_requested.emit(window.store.current_id, "Boathook")
    window.commands.run("Roll")
    save(window, "player")
    window.commands.run("Gear page")
    save(window.centralWidget(), "gear")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLEKEEP_HOME"] = home
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        application = QApplication([])
        main()
