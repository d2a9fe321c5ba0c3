"""Send and Receive, which are the same for a player and a GM."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from tablekeep_gui.features.saving.messages import without_folder
from tablekeep_gui.features.saving.review import Review
from tablekeep_gui.shell.file_dialogs import ask_save, ask_sheets
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.notices import Notice
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.disk import file_stem
from tablekeep_rules.host.saving import arrivals, hand_off
from tablekeep_rules.host.saving.receiving import Receipt, receipts
from tablekeep_rules.names import same
from tablekeep_rules.table.core.state import Creature
from tablekeep_rules.wording import listed

_GROUP = "hand-off"


def send(window: Window, creature: Creature) -> None:
    by, to = ("player", "GM") if window.for_player else ("GM", "player")
    name = f"{file_stem(creature.name)}-for-{to.lower()}.yaml"
    if not (path := ask_save(window, f"Send {creature.name} to the {to}", name)):
        return
    parcel = hand_off.send(window.store.keeper, creature.id, path, by)
    title = f"Now give the {to} {listed([file.name for file in parcel.files])}."
    where = f"{'They are' if parcel.files[1:] else 'It is'} in {path.parent}."
    lines = [f"{where} Play on meanwhile: File > Receive merges what comes back."]
    lines += (f"{one}'s sheet could not be read, and is left out." for one in parcel.left_out)
    show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path.parent))
    window.notices.answer(_GROUP, Notice(title, "\n".join(lines), {"Show the folder": show}))


def ask_to_receive(window: Window) -> None:
    """Companions and rules that were chosen along with their sheet come with it anyway."""
    for path in arrivals.leading(ask_sheets(window, "Receive a sheet")):
        _attempt(window, path, partial(_receive, window, path))


def merge(window: Window, who: int, path: Path, then: Callable[[], object] = bool) -> None:
    _attempt(window, path, partial(_review, window, who, path, then))


def _attempt(window: Window, path: Path, run: Callable[[], Notice | None]) -> None:
    """Each file has a notice of its own, as several may be chosen at once."""
    window.commit_typing()
    for group in (_GROUP, f"{_GROUP} {path}"):
        window.notices.post(group)
    try:
        notice = run()
    except TablekeepError as error:
        notice = Notice(f"{path.name} could not be received.", without_folder(str(error), path))
    if notice:
        window.notices.answer(group, notice)


def _receive(window: Window, path: Path) -> Notice | None:
    who, perhaps = arrivals.addressee(window.store.keeper, path, window.store.current_id)
    if who is not None:
        return _review(window, who, path)
    if perhaps is None:
        return _add(window, path)
    other = window.store.table[perhaps]
    name = arrivals.read_arrival(path, other.ruleset).name
    actions = {
        f"Add {name:.40}": partial(_attempt, window, path, partial(_add, window, path)),
        f"Merge with {other.name:.40}…": partial(merge, window, other.id, path),
    }
    return Notice(f"{path.name} is the sheet of {name}, who is not here yet.", "", actions)


def _add(window: Window, path: Path) -> Notice | None:
    keeper = window.store.keeper
    missing = arrivals.read_arrival(path).missing
    window.store.show(who := keeper.open(arrivals.adopt(keeper, path, keeper.sheets_folder)))
    name = window.store.table[who].name
    window.say(f"{name} is kept here now. The file that came is no longer needed")
    title = f"{name} came without {listed(missing)}."
    return Notice(title, "Put that beside the file, and receive it again.") if missing else None


def _review(
    window: Window, who: int, path: Path, then: Callable[[], object] = bool
) -> Notice | None:
    if who not in window.store.table.creatures:
        return _receive(window, path)
    found = receipts(window.store.keeper, who, path)
    first, name = found[0], window.store.table[who].name
    window.store.show(who)
    troubles = [without_folder(text, path) for one in found for text in one.troubles]
    if not any(one.offers() for one in found):
        known = first.relation.kind == "known"
        for one in found:
            one.acknowledge()
        then()
        title = f"{name} already has all that is" if known else f"Nothing is new to {name}"
        return Notice(f"{title} in {path.name}.", "\n".join(troubles))
    author = first.arrival.author
    theirs = f"{author[:1].upper()}{author[1:]}'s" if author else f"In {path.name}"
    title = f"Receive {name} from {author or path.name}"
    review = Review(window, title, ("Yours", theirs), "receive")
    review.after_applying = then
    review.compare(found, " ".join([*_summary(first, found), *troubles]))
    review.show()
    return None


def _summary(first: Receipt, found: list[Receipt]) -> list[str]:
    own, author, said = first.creature.name, first.arrival.author, []
    if not same(first.arrival.name, own):
        said.append(f"This is the sheet of {first.arrival.name}, not {own}.")
    doubtful = [one for one in found if not one.is_trusted and one.offers()]
    if first not in doubtful:
        changed = f"{author} has changed" if author else "has changed in that file"
        said.append(
            f"This is what {changed}. Your own changes stay, and what you both spent adds up."
        )
    elif first.relation.kind == "repeat":
        said.append("You took a file just like this before the last one, so it may be an old one.")
    if unknown := [one.creature.name for one in doubtful if one.relation.base is None]:
        said.append(
            f"Nothing tells who changed what on {listed(unknown)}, so all that differs is listed."
        )
    return said + ["Whatever would replace something of yours is unticked."] * bool(doubtful)
