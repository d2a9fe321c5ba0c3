"""The File menu's commands for sheets, and the saving behind them."""

from collections.abc import Callable

from tablekeep_gui.features.saving import rescue
from tablekeep_gui.features.saving.copies import watch_party
from tablekeep_gui.features.saving.opening import Opener
from tablekeep_gui.features.saving.troubles import Troubles
from tablekeep_gui.shell.command import Command, submenu
from tablekeep_gui.shell.file_dialogs import ask_save
from tablekeep_gui.shell.window import Window
from tablekeep_rules.host.disk import file_stem
from tablekeep_rules.table.core.state import Creature


def install(window: Window) -> None:
    store, opener = window.store, Opener(window)
    Troubles(window)

    def on_sheet(
        title: str, run: Callable[[Creature], object], keys: str = "", filed: bool = False
    ) -> Command:
        def why_not() -> str:
            if store.current is None:
                return "Open a sheet first."
            if filed and not store.current.source:
                return f"{store.current.name} is a copy, with no file. Use Save as first."
            return ""

        return Command(title, lambda: store.current and run(store.current), keys, why_not)

    def save() -> None:
        window.commit_typing()
        window.autosave.save_now()

    def save_copy(creature: Creature) -> None:
        window.commit_typing()
        name = f"{file_stem(creature.name)}-copy.yaml"
        if path := ask_save(window, f"Save a copy of {creature.name}", name):
            store.keeper.save_copy(creature.id, path)
            window.say(f"Saved a copy as {path}")

    def close() -> None:
        """A page that covers the sheet is what is meant."""
        window.commit_typing()
        if window.views.front:
            window.views.close(window.views.front)
        elif store.current:
            store.keeper.close(store.current.id)

    def nothing_to_close() -> str:
        if view := window.views.all.get(window.views.front):
            return "" if view.closable else f"The {view.title} tab stays open."
        return "" if store.current else "Open a sheet first."

    def restore(creature: Creature) -> None:
        from tablekeep_gui.features.saving import versions

        versions.restore(window, creature)

    def send(creature: Creature) -> None:
        from tablekeep_gui.features.saving import hand_off

        window.commit_typing()
        hand_off.send(window, creature)

    def receive() -> None:
        from tablekeep_gui.features.saving import hand_off

        hand_off.ask_to_receive(window)

    def report(error: BaseException) -> None:
        from tablekeep_gui.features.saving import crash_log

        crash_log.report(window.notices, error)

    window.commands.add(
        Command("Open…", opener.ask, "Ctrl+O"),
        submenu("Open recent", opener.recent, "Sheets that you open are listed here"),
        Command("Save now", save, "Ctrl+S"),
        on_sheet("Save a copy…", save_copy, "Ctrl+Shift+S"),
        on_sheet("Save as…", lambda creature: rescue.save_as(window, creature.id)),
        Command("Close sheet", close, "Ctrl+W", nothing_to_close),
        on_sheet("Restore an earlier version…", restore, filed=True),
        on_sheet("Send…", send, filed=True),
        Command("Receive…", receive),
    )
    window.failed.connect(report)
    watch_party(window)
