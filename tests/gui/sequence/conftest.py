import pytest

from support.seating import seat
from support.sequence import panel_of
from tablekeep_rules.table.turns.sequence import Start


@pytest.fixture
def panel(window, qtbot):
    with qtbot.waitActive(window):
        window.activateWindow()
    return panel_of(window)


@pytest.fixture
def host(window):
    return window.store.host


@pytest.fixture
def fight(window, host, panel):
    """Darren has the first turn; Goblin 1 and Goblin 2 follow."""
    darren = seat(host, "darren", 8)
    seat(host, "goblin", 5, copies=2)
    host.perform(Start())
    window.store.show(darren)
    return darren
