"""Errors whose message is fit to show to a person."""


class TablekeepError(Exception):
    """Bad input, a failed write or a refused action."""


class Refusal(TablekeepError):
    """An action that the rules do not allow. Nothing has changed."""
