"""A notebook of 2,000 pages, one of which is very long, and one of which all the others link to."""

import random
import time
from statistics import median

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.campaign import make_campaign
from benchmarks.clicks import STALL, longest_stall, open_window
from benchmarks.figure import Figure
from benchmarks.launch import launches
from support.notebook import click_link, front
from tablekeep_gui.features.command_bar.bar import CommandBar
from tablekeep_gui.shell.campaign_index import index_of

PAGES, SECTIONS = 2_000, 500
_WORDS = "the fen mist bell reed ferry toll lantern Jäger eel peat ditch owes hides seeks".split()  # noqa: SIM905


def page_text(number, chance):
    def words(many):
        return " ".join(chance.choices(_WORDS, k=many))

    other, table = chance.randrange(PAGES), "| d4 | What |\n|-|-|\n| 1-2 | Fog |\n| 3-4 | Rain |\n"
    return (
        f"## Part {number}\n\n{words(60)} [[Home]], 2d6 and [[Page {other}|a place]].\n\n"
        f"> {words(40)}\n\n- {words(12)} [[Marsh rat]]\n- {words(12)}\n\n%% {words(20)} %%\n\n"
        + table
        * (number % 20 == 0)
    )


def write_notebook(home):
    """Half of the pages are in one folder, which a click can unfold."""
    chance, root = random.Random(1), home / "notebook"
    for number in range(PAGES - 2):
        folder = root / f"Region {number % 40}" if number % 2 else root
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"Page {number}.md").write_text(page_text(number, chance), encoding="utf-8")
    long = "\n".join(page_text(number, chance) for number in range(SECTIONS))
    (root / "Chronicle.md").write_text(long, encoding="utf-8")
    (root / "Home.md").write_text("See [[Page 2]] or the [[Chronicle]].")
    return root


def timed(act, settling=300):
    """The longer of the click with its repaint, and any stall in what it sets going."""
    QApplication.processEvents()
    start = time.perf_counter()
    act()
    for _ in range(2):
        QApplication.processEvents()
    return max((time.perf_counter() - start) * 1000, longest_stall(settling))


def clicks(window, root):
    dock, index = window.docks["Campaign"].content(), index_of(window)

    def turn_to(name):
        return lambda: window.page_requested.emit(root / f"{name}.md")

    def typing(field, text):
        return max(timed(lambda key=key: QTest.keyClicks(field, key), 30) for key in text)

    def searching():
        slowest = typing(dock.search, "jager toll")
        return max(slowest, timed(dock.search.clear))

    yield "open the first page", timed(turn_to("Page 4"))
    yield "open a page", median(timed(turn_to(f"Page {n}")) for n in range(6, 16, 2))
    yield "open one that 2,000 link to", timed(turn_to("Home"), 1500)
    view = front(window)
    yield "follow a link", timed(lambda: click_link(view.reader, "Page 2"))
    yield "a key in the search", median(searching() for _ in range(3))
    view.toggle()
    yield "a key after [[", typing(view.editor, "[[page 19")
    yield "saving what was typed", timed(view.toggle, 2000)
    bar = window.findChild(CommandBar)
    bar.summon()
    yield "a key after draw", typing(bar, "draw Page 20")
    yield "draw, from the command bar", timed(lambda: QTest.keyClick(bar, Qt.Key.Key_Return))
    assert window.store.host.last.result.names == ("Page 20",)
    size = (root / "Chronicle.md").stat().st_size // 1000
    yield f"open a page of {size} kB", timed(turn_to("Chronicle"), 4000)
    assert f"Part {SECTIONS - 1}" in view.reader.toPlainText()
    yield "edit that page", timed(view.toggle)
    yield "a key in it, and its saving", timed(lambda: QTest.keyClicks(view.editor, "a"), 2500)
    timed(turn_to("Page 4"))

    def renamed():
        return not any(one.links and "home" in one.links for one in pages.leaves.values())

    pages, host = index.notebook.index, window.store.host
    click = timed(lambda: index.notebook.rename(host, "notebook/Home.md", "Hearth", ""))
    yield "rename one that 2,000 link to", max(click, longest_stall(180_000, until=renamed))


def figures(folder):
    small, large = make_campaign(folder / "small", 0), make_campaign(folder / "large", 0)
    root = write_notebook(large)
    (small_time, _), (large_time, _) = launches([small], [large])
    yield Figure("2,000 pages: launch", large_time, small_time, "ms", "a small campaign", 1.2)

    window = open_window(large)
    start = time.perf_counter()
    dock = window.docks["Campaign"].reveal()
    stall = longest_stall(60_000, until=lambda: dock.catalogue.searchable)
    searchable = (time.perf_counter() - start) * 1000
    pages = index_of(window).notebook.index
    assert len(pages.find("page marsh rat")) >= PAGES - 2
    home = "notebook/Home.md"
    last = list(pages.leaves.values())
    stall = max(stall, longest_stall(60_000, until=lambda: all(o.links is not None for o in last)))
    assert len(pages.backlinks(home)) == PAGES - 1
    yield Figure("2,000 pages: all searchable", searchable, 2000, "ms", "the limit", 1)
    yield Figure("2,000 pages: longest stall while indexing", stall, STALL, "ms", "the limit", 1)
    longest_stall(1500)  # while the campaign's sheets are checked
    for work, taken in clicks(window, root):
        yield Figure(f"2,000 pages: {work}", taken, STALL, "ms", "the limit", 1)
    window.close()
