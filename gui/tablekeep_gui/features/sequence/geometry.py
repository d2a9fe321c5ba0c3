"""The room that a row of the order takes, and where its parts go."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect, QRectF

from tablekeep_gui.features.sequence.model import OrderRow
from tablekeep_gui.ui.painting import chip_height, chip_width
from tablekeep_gui.ui.text import BOLD, SMALL, width_of
from tablekeep_gui.ui.theme import px
from tablekeep_rules.sheet.character import Pool
from tablekeep_rules.table.core.status import Status

MOST_LINES = 4
MOST_PADDING = 5


@dataclass(frozen=True)
class PlacedChip:
    rect: QRectF
    text: str
    status: Status | None
    """None for the count of those that did not fit."""


def line_height() -> int:
    return chip_height() + px(1)


def buttons_height() -> int:
    return px(24)


def gutter() -> int:
    """The width of the column of initiatives."""
    return px(30)


def figures(pool: Pool) -> str:
    return f"{pool.left}/{pool.total}"


def _flow(
    statuses: Sequence[Status], area: QRectF, lines: int, squeeze: bool = True
) -> list[PlacedChip]:
    """Chips in at most `lines` lines, the last of which ends in "+3" if some do not fit.

    With `squeeze`, a line's first chip is cut short to fit.
    """
    chips: list[PlacedChip] = []
    x, line, gap, counter, width = 0.0, 0, px(3), px(28), area.width()

    def place(wide: float) -> QRectF:
        return QRectF(area.x() + x, area.y() + line * line_height(), wide, chip_height())

    for done, status in enumerate(statuses):
        wide = min(chip_width(status.text), width) if squeeze else chip_width(status.text)
        if x and x + wide > width and line + 1 < lines:
            x, line = 0, line + 1
        if line + 1 >= lines:
            room = width - x - (counter + gap if done + 1 < len(statuses) else 0)
            if wide > room and (x or not (squeeze or room >= px(56))):
                return [*chips, PlacedChip(place(counter), f"+{len(statuses) - done}", None)]
            wide = min(wide, room)
        chips.append(PlacedChip(place(wide), status.text, status))
        x += wide + gap
    return chips


@dataclass(frozen=True)
class Heading:
    """The places of a row's name and pools."""

    name: QRectF
    beside: QRectF
    """For the chips of a row that has no line for them."""
    health: QRectF
    energy: QRectF


@dataclass(frozen=True)
class OrderGeometry:
    width: int
    padding: int = 0
    """Above and below a row's content, when there is room to spare."""

    @property
    def narrow(self) -> bool:
        """The pools then have a line of their own."""
        return self.width < px(220)

    @property
    def content_width(self) -> int:
        return max(self.width - gutter() - px(8), px(40))

    @property
    def top(self) -> int:
        return px(2) + self.padding * 3 // 4

    def height(self, lines: int = 0, buttons: bool = False) -> int:
        bare = px(43 if self.narrow else 27) + 2 * self.padding
        return bare + lines * line_height() + buttons * buttons_height()

    def card(self, height: int) -> QRectF:
        return QRectF(0, 0, self.width, height - px(2) - self.padding // 2)

    def buttons(self, row: QRect) -> QRect:
        top = row.y() + int(self.card(row.height()).bottom()) - buttons_height() - self.padding // 2
        return QRect(gutter(), top + px(1), self.content_width, buttons_height() - px(3))

    def _heading(self, row: OrderRow, inline: bool) -> Heading:
        """With `inline`, the name leaves room for at least a count of chips."""
        seen, line = row.seen, QRectF(gutter(), self.top, self.content_width, px(17))
        health = line.translated(0, px(16) * self.narrow)
        energy = health.adjusted(health.width() - px(48), 0, 0, 0)
        if seen.energy:
            health.setRight(energy.left() - px(6))
        if not self.narrow:
            text = figures(seen.health) if seen.health else ""
            wide = width_of(text, SMALL) + px(15)
            line.setRight(health.right() - wide * bool(text))
        wide = width_of(row.name, BOLD) + 1 + px(18) * row.hidden
        wide = min(wide, line.width() - px(32) * inline)
        beside = line.adjusted(wide + px(4), -1, 0, 0)
        return Heading(QRectF(line.x(), line.y(), wide, line.height()), beside, health, energy)

    def _under_heading(self) -> QRectF:
        y = self.top + px(38 if self.narrow else 22) + self.padding // 3
        return QRectF(gutter(), y, self.content_width, 0)

    def lay_out(self, row: OrderRow, height: int) -> tuple[Heading, list[PlacedChip]]:
        lines = (height - self.height(0, row.has_buttons)) // line_height()
        heading = self._heading(row, bool(row.chips) and lines < 1)
        if lines > 0:
            return heading, _flow(row.chips, self._under_heading(), lines)
        return heading, _flow(row.chips, heading.beside, 1, squeeze=False)

    def lines_wanted(self, row: OrderRow) -> int:
        """Zero if the chips all fit beside the name."""
        needed = sum(chip_width(status.text) + px(3) for status in row.chips)
        if not needed or needed <= self._heading(row, True).beside.width():
            return 0
        area = self._under_heading()
        return int(_flow(row.chips, area, MOST_LINES)[-1].rect.y() - area.y()) // line_height() + 1


def share_out(wanted: dict[int, int], spare: int) -> dict[int, int]:
    """Lines of chips for each row, one at a time in the order given, while they fit."""
    lines, left = dict.fromkeys(wanted, 0), spare // line_height()
    for _ in range(MOST_LINES):
        for who in wanted:
            if left > 0 and lines[who] < wanted[who]:
                lines[who] += 1
                left -= 1
    return lines
