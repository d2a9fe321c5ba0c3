import pytest

from tablekeep_gui import app


@pytest.fixture
def darren(open_sample):
    return open_sample("darren")


@pytest.fixture
def open_text(window, tmp_path):
    """Opens a sheet with that text in front, and gives the creature's id."""

    def open_text(text):
        path = tmp_path / f"sheet-{len(window.store.table.creatures)}.yaml"
        path.write_text(text, encoding="utf-8")
        who = window.store.keeper.open(path)
        window.store.show(who)
        return who

    return open_text


@pytest.fixture
def refusals(window):
    said = []
    window.store.refused.connect(lambda reason, near: said.append(reason))
    return said


@pytest.fixture
def last_line(window):
    """Gives the newest line of the log."""
    lines = []
    window.store.changed.connect(lambda change: lines.extend(e.text for e in change.events))
    return lambda: lines[-1]


@pytest.fixture
def sheet_alone(monkeypatch):
    """Leaves the docks out of the window, for tests that have no use for them."""
    monkeypatch.setattr(app, "FEATURES", (app.sheet, app.saving, app.window_commands))
