"""Pools as pips to click."""

from functools import partial
from math import ceil

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QMenu, QWidget

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.pools.commands import change_pool, pool_commands, why_not_restore
from tablekeep_gui.features.sheet.rows.view import BY_TAB, STEP_KEYS
from tablekeep_gui.shell.menu_builder import context_menu
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import ENTER, set_rule, tip
from tablekeep_gui.ui.painting import Button, paint_box, paint_button
from tablekeep_gui.ui.pictures import Pictures
from tablekeep_gui.ui.text import NORMAL, RIGHT, Face, elided, whole_width, write
from tablekeep_gui.ui.theme import px
from tablekeep_rules.host.refills import REFILLS
from tablekeep_rules.sheet.character import Pool
from tablekeep_rules.sheet.revising import formula_total

_THIN = Face(11)
_PICTURES = Pictures(0.5)
_HINT = "Click a pip to spend or restore it. Click the number to type it."
_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_PageDown: -5,
    Qt.Key.Key_PageUp: 5,
}


class PoolPips(QWidget):
    """One line of pips, or two of small ones; a pool too big for those is a bar."""

    def __init__(self, parent: QWidget, controller: SheetController, pool: Pool) -> None:
        super().__init__(parent)
        self._controller = controller
        self._aim: int | None = None
        self._by_keys = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        set_rule(self, "P1")
        self._take(pool, False)

    def set_pool(self, pool: Pool, typed: bool) -> None:
        if (pool, typed) != (self.pool, self.typed):
            self._take(pool, typed)
            self.update()

    def _take(self, pool: Pool, typed: bool) -> None:
        """`typed`: its total is typed over a formula."""
        self.pool, self.typed, self._aim = pool, typed, None
        self.setAccessibleName(f"{pool.name}, {pool.left} of {pool.total}")
        if self.underMouse():
            self._explain()

    def _explain(self) -> None:
        pool, character = self.pool, self._controller.creature.character
        usual = formula_total(character, pool.name) if self.typed else None
        star = "" if usual is None else f"* Typed in. Its formula gives {usual}."
        refills = f"Refills {REFILLS[pool.refills].when}."
        self.setToolTip(
            tip(
                f"{pool.name} {pool.total}",
                star,
                *pool.reasons,
                refills,
                _HINT * (not self.is_thin),
            )
        )

    def enterEvent(self, event: QEnterEvent) -> None:
        self._explain()

    @property
    def is_long(self) -> bool:
        return self.pool.total > 12

    @property
    def is_thin(self) -> bool:
        """It has no room for pips, so a click opens its menu."""
        return self.height() < px(40)

    def least_width(self, thin: bool) -> int:
        """Much the same whatever play does to the pool, so that no pip moves under the pointer."""
        figures = "8 / 8" if self.pool.total < 10 else "88 / 88"
        if thin:
            return whole_width(self.pool.name + figures.replace(" ", ""), _THIN) + px(12)
        words = whole_width(self.pool.name) + whole_width(figures)
        return min(max(words + px(25), px(152) if self.is_long else 0), px(190))

    def _track(self) -> QRect:
        return QRect(px(8), px(23), self.width() - px(16), px(18))

    def pips(self) -> list[QRectF]:
        """Each pip's patch; none when the pool is drawn as a bar."""
        track, total = self._track(), self.pool.total
        lines = 1 if total * px(9) <= track.width() else 2
        across = ceil(total / lines)
        if not total or across * px(8) > track.width():
            return []
        pitch, high = min(track.width() / across, px(14 if lines == 1 else 10)), px(18) / lines
        return [
            QRectF(track.x() + n % across * pitch, track.y() + n // across * high, pitch, high)
            for n in range(total)
        ]

    def bar(self) -> tuple[QRect, QRect, QRect]:
        """The button that spends 1, the bar, and the button that restores 1."""
        track, side = self._track(), px(18)
        less = QRect(track.x(), track.y(), side, side)
        more = less.translated(track.width() - side, 0)
        return less, track.adjusted(side + px(5), px(5), -side - px(5), -px(5)), more

    def _left_after(self, point: QPoint) -> int | None:
        """What a click there would leave: a full pip goes, with all that follow it."""
        pool, pips = self.pool, self.pips()
        if self.is_thin:
            return None
        if pips or not pool.total:
            hit = next((n for n, pip in enumerate(pips) if pip.contains(QPointF(point))), None)
            return hit if hit is None or hit < pool.left else hit + 1
        less, bar, more = self.bar()
        if less.contains(point) or more.contains(point):
            return max(0, min(pool.left + (1 if more.contains(point) else -1), pool.total))
        if bar.adjusted(-px(4), -px(5), px(4), px(5)).contains(point):
            return round(pool.total * max(0, min((point.x() - bar.x()) / bar.width(), 1)))
        return None

    def _change(self, by: int) -> None:
        self._controller.store.attempt(partial(change_pool, self._controller, self.pool, by), self)

    def paintEvent(self, event: QPaintEvent) -> None:
        pool, painter = self.pool, QPainter(self)
        figures = pool.name, pool.left, pool.total, self.typed, pool.rule.colour, self._aim
        _PICTURES.paint(painter, self.rect(), theme.colours().card, figures, self._draw)
        if self._by_keys and self.hasFocus():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_box(painter, self.rect(), edge=theme.colours().accent, thick=2)

    def _draw(self, painter: QPainter) -> None:
        c, pool = theme.colours(), self.pool
        paint_box(painter, self.rect(), c.well)
        line, face = QRectF(px(9), px(3), self.width() - px(18), px(21)), NORMAL
        total = f" / {pool.total}{'*' * self.typed}"
        if self.is_thin:
            line, face = QRectF(px(4), 0, self.width() - px(8), px(18)), _THIN
            total = total.replace(" ", "")
        left = str(pool.left) if self._aim in (None, pool.left) else f"{pool.left} → {self._aim}"
        for text, weight, ink in ((total, face, c.muted), (left, face._replace(bold=True), c.text)):
            write(painter, line, text, weight, ink, RIGHT)
            line.setWidth(line.width() - whole_width(text, weight))
        write(painter, line, elided(pool.name, line.width() - px(2), face), face, c.text)
        colour = c.pool(pool.rule.colour)
        if self.is_thin:
            bar = QRect(px(4), self.height() - px(3), self.width() - px(8), px(2))
            bar.setWidth(ceil(bar.width() * pool.left / max(pool.total, 1)))
            painter.fillRect(bar, colour)
        elif pips := self.pips():
            self._paint_pips(painter, pips, colour)
        elif pool.total:
            less, bar, more = self.bar()
            painter.fillRect(bar, QColor(c.line))
            bar.setWidth(ceil(bar.width() * pool.left / pool.total))
            painter.fillRect(bar, colour)
            paint_button(painter, less, Button("−"))
            paint_button(painter, more, Button("+", why_not=why_not_restore(pool)))

    def _paint_pips(self, painter: QPainter, pips: list[QRectF], colour: QColor) -> None:
        left = self.pool.left
        low, high = sorted((left, left if self._aim is None else self._aim))
        faint = QColor(colour)
        faint.setAlpha(90)
        radius = min(pips[0].width(), pips[0].height()) * 0.4 - 0.5
        empty = QColor(theme.colours().outline), QColor(Qt.GlobalColor.transparent)
        for run, (edge, fill) in (
            (pips[:low], (colour, colour)),
            (pips[low:high], (colour, faint)),
            (pips[high:], empty),
        ):
            painter.setPen(QPen(edge, 1))
            painter.setBrush(fill)
            for pip in run:
                painter.drawEllipse(pip.center(), radius, radius)

    def _take_aim(self, aim: int | None) -> None:
        if aim != self._aim:
            self._aim = aim
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._take_aim(self._left_after(event.position().toPoint()))

    def leaveEvent(self, event: QEvent) -> None:
        self._take_aim(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._by_keys, point = False, event.position().toPoint()
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if (left := self._left_after(point)) is not None:
            self._change(left - self.pool.left)
        elif self.is_thin:
            self.menu().popup(event.globalPosition().toPoint())
        elif point.y() < self._track().top():
            self._controller.edit_pool(self.pool.name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._by_keys, key = True, event.key()
        self.update()
        ends: dict[int, int] = {Qt.Key.Key_Home: -self.pool.left, Qt.Key.Key_End: self.pool.used}
        by = (_STEPS | ends).get(key, STEP_KEYS.get(event.text()))
        if by is not None:
            self._change(by)
        elif key in (*ENTER, Qt.Key.Key_F2):
            self._controller.edit_pool(self.pool.name)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._by_keys |= event.reason() in BY_TAB
        super().focusInEvent(event)

    def menu(self) -> QMenu:
        groups = pool_commands(self._controller, self.pool)
        return context_menu(self, self._controller.store, *groups, near=self)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu().popup(event.globalPos())
