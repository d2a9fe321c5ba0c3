"""One description of a file's content serves its reading, its writing and its JSON Schema."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import MISSING, replace
from functools import cached_property
from typing import Any

from tablekeep_rules.files.problems import FileError, Problem
from tablekeep_rules.files.yaml.pasted import Culprit, cause_in
from tablekeep_rules.files.yaml.tree import YamlNode, key_name
from tablekeep_rules.ruleset.hints import misspelt

MOST_PROBLEMS = 200


class Invalid(Exception):
    """A value that does not have its shape; whatever holds it reports this and reads on."""


class Reading:
    """The problems found so far in one file."""

    def __init__(self, file: str, text: str, problems: Iterable[Problem] = ()) -> None:
        self.file, self.text, self.problems = file, text, list(problems)
        self._errors: list[int] = []
        self._causes: dict[int, Problem] = {}
        self._suggestions = 0
        self._counted_to, self._line = 0, 1

    @property
    def failed(self) -> bool:
        return any(not problem.warning for problem in self.problems)

    @cached_property
    def aliases(self) -> set[str]:
        """The anchors that something may refer to."""
        return {found[1] for found in re.finditer(r"\*([\w-]+)", self.text)}

    def line_of(self, index: int) -> int:
        """Counted on from the last place asked for, which is usually near."""
        low, high = sorted((index, self._counted_to))
        lines = self.text.count("\n", low, high)
        self._line += lines if index > self._counted_to else -lines
        self._counted_to = index
        return self._line

    def go_on_with(self, repaired: str) -> None:
        """Later places are in this text, which has the same lines."""
        if len(repaired) == len(self.text):  # so that nothing is said of a stand-in
            errors = (problem for problem in self.problems if not problem.warning)
            self._causes |= dict(zip(self._errors[-1:], list(errors)[-1:], strict=False))
        self.text, self._counted_to, self._line = repaired, 0, 1

    def _at(self, index: int, message: str = "", warning: bool = False) -> Problem:
        column = index - self.text.rfind("\n", 0, index)
        return Problem(self.file, self.line_of(index), column, message, warning)

    def _add(self, index: int, message: str, warning: bool = False) -> None:
        if not (cause := self._causes.get(index)):
            self.problems.append(self._at(index, message, warning))
        elif not warning:
            self.problems = [one for one in self.problems if one != cause]
            self.problems.append(replace(cause, warning=False))

    def error(self, place: YamlNode | int, message: str) -> None:
        """Raises FileError once there are too many to be worth reading on."""
        self._errors.append(place if isinstance(place, int) else place.start)
        self._add(self._errors[-1], message)
        if len(self._errors) >= MOST_PROBLEMS:
            raise self.failure()

    def warn(self, node: YamlNode, message: str) -> None:
        if len(self.problems) < MOST_PROBLEMS:
            self._add(node.start, message, warning=True)

    def blame(self, node: YamlNode, cause: str) -> None:
        """Warns of a likely cause, which then stands for any later warning or error at the node."""
        if node.start not in self._causes:
            self.warn(node, cause)
            self._causes[node.start] = self._at(node.start, cause, warning=True)

    def blame_pasted(self, node: YamlNode, marks: tuple[Culprit, ...]) -> None:
        if not node.style and (cause := cause_in(node.text, marks)):
            self.blame(node, cause)

    def said_of(self, node: YamlNode) -> list[Problem]:
        here = self._at(node.start)
        place = here.file, here.line, here.column
        return [one for one in self.problems if (one.file, one.line, one.column) == place]

    def warn_instead(self, node: YamlNode, message: str) -> None:
        """In place of an earlier guess about the node."""
        if node.start not in self._causes:
            guesses = [one for one in self.said_of(node) if one.warning]
            self.problems = [one for one in self.problems if one not in guesses]
            self.warn(node, message)

    def _in_order(self) -> tuple[Problem, ...]:
        def place(problem: Problem) -> tuple[bool, str, int, int]:
            return problem.file != self.file, problem.file, problem.line, problem.column

        return tuple(sorted(dict.fromkeys(self.problems), key=place))

    def failure(self, place: YamlNode | int = 0, message: str = "") -> FileError:
        """Every problem so far, and one more that ends the reading if there is a `message`."""
        if message:
            self._add(place if isinstance(place, int) else place.start, message)
        return FileError(self._in_order())

    def finish(self) -> tuple[Problem, ...]:
        """The warnings, in the file's order; raises FileError if there is any error."""
        if self.failed:
            raise self.failure()
        return self._in_order()

    def nearest(self, name: str, options: Iterable[str], cutoff: float = 0.6) -> str | None:
        """Gives up after many, so that a huge file of nonsense is still refused quickly."""
        self._suggestions += 1
        return misspelt(name[:40], options, cutoff) if self._suggestions <= MOST_PROBLEMS else None

    def value(self, shape: "Shape", node: YamlNode, label: str, base: Any = None) -> Any:
        """Something of the right type even after an error, so that later checks can run."""
        try:
            return shape.read(node, self, base)
        except Invalid as error:
            self.error(node, f"{label}: {error}" if label else str(error))
            return shape.stand_in()

    def attempt(self, shape: "Shape", node: YamlNode, label: str, base: Any = None) -> Any:
        """As `value`, but what would be an error is a warning, and the value then is MISSING."""
        trial, value = Reading(self.file, self.text), MISSING
        with suppress(FileError):
            value = trial.value(shape, node, label, base)
        kept = f" “{label}” is kept as it is, but does nothing."
        for one in trial.problems[: max(MOST_PROBLEMS - len(self.problems), 0)]:
            self.problems.append(
                replace(one, message=one.message + kept * (not one.warning), warning=True)
            )
        return MISSING if trial.failed else value

    def report(
        self, root: YamlNode, path: tuple[str | int, ...], message: str, warning: bool
    ) -> None:
        """A fault at a path of keys and places, unless it only follows from an error there."""
        first = node = root
        for step in path:
            if entry := _entry(node, step):
                first, node = entry
                if isinstance(path[-1], str) and node.kind == "scalar" and not node.blank:
                    first = node
        if not any(first.start <= at <= node.end for at in self._errors):
            (self.warn if warning else self.error)(first, message)


def _entry(node: YamlNode, step: str | int) -> tuple[YamlNode, YamlNode] | None:
    """The key and value at a name or place. A list's item is its own key."""
    if isinstance(step, str):
        return node.entry(key_name(step))
    pairs = node.pairs() if node.keys else [(item, item) for item in node.items]
    return pairs[step] if step < len(pairs) else None


class Shape(ABC):
    @abstractmethod
    def read(self, node: YamlNode, reading: Reading, base: Any) -> Any:
        """`base` is the inherited value, if any. Raises Invalid."""

    @abstractmethod
    def stand_in(self) -> Any: ...

    @abstractmethod
    def schema(self, definitions: dict[str, Any]) -> dict[str, Any]: ...

    def data(self, value: Any) -> Any:
        """The value in its canonical spelling."""
        return value

    def is_empty(self, node: YamlNode) -> bool:
        """Whether the node counts as not given."""
        return node.null
