"""The notices above the sheet, and the footer's word on saving."""

from PySide6.QtWidgets import QLabel, QPlainTextEdit, QPushButton

from support.rolling import click


def notices(window):
    return [frame for frame in window.notices.shown.values() if frame.isVisible()]


def said(window):
    texts = [text.text() for one in notices(window) for text in one.findChildren(QLabel)]
    texts += (t.toPlainText() for one in notices(window) for t in one.findChildren(QPlainTextEdit))
    return "\n".join(texts)


def answer(window, text):
    buttons = (button for one in notices(window) for button in one.findChildren(QPushButton))
    click(next(button for button in buttons if button.text() == text))


def footer(window):
    labels = window.statusBar().findChildren(QLabel)
    return next(one.text() for one in labels if one.accessibleName() == "Saving status")
