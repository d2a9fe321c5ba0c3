"""One description of a file's content serves its reading, its writing and its JSON Schema."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

from tablekeep_rules.files.problems import Problem, problem_at
from tablekeep_rules.files.tree import Node, key_name
from tablekeep_rules.names import nearest

MOST_PROBLEMS = 200


class Invalid(Exception):
    """A value that does not have its shape; whatever holds it reports this and reads on."""


class Reading:
    """The problems found so far in one file."""

    def __init__(self, file: str, text: str, problems: Iterable[Problem] = ()) -> None:
        self.file, self.text, self.problems = file, text, list(problems)
        self._errors: list[int] = []
        self._suggestions = 0

    @property
    def failed(self) -> bool:
        return any(not problem.warning for problem in self.problems)

    def error(self, node: Node, message: str) -> None:
        if len(self._errors) < MOST_PROBLEMS:
            self._errors.append(node.start)
            self.problems.append(problem_at(self.file, self.text, node.start, message))

    def warn(self, node: Node, message: str) -> None:
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(problem_at(self.file, self.text, node.start, message, True))

    def nearest(self, name: str, options: Iterable[str], cutoff: float = 0.6) -> str | None:
        """Gives up after many, so that a huge file of nonsense is still refused quickly."""
        self._suggestions += 1
        return nearest(name, options, cutoff) if self._suggestions <= MOST_PROBLEMS else None

    def value(self, shape: "Shape", node: Node, label: str, base: Any = None) -> Any:
        """Something of the right type even after an error, so that later checks can run."""
        try:
            return shape.read(node, self, base)
        except Invalid as error:
            self.error(node, f"{label}: {error}" if label else str(error))
            return shape.stand_in()

    def report(self, root: Node, path: tuple[str | int, ...], message: str, warning: bool) -> None:
        """A fault at a path of keys and places, unless it only follows from an error there."""
        first = node = root
        for step in path:
            if isinstance(step, str):
                pairs = (
                    [p for p in node.pairs() if key_name(p[0].text) == key_name(step)]
                    if node.keys
                    else []
                )
                step = 0
            else:
                pairs = node.pairs() if node.keys else [(item, item) for item in node.items]
            if step < len(pairs):
                first, node = pairs[step]
                if isinstance(path[-1], str) and node.kind == "scalar" and not node.blank:
                    first = node
        if not any(first.start <= at <= node.end for at in self._errors):
            (self.warn if warning else self.error)(first, message)


class Shape(ABC):
    @abstractmethod
    def read(self, node: Node, reading: Reading, base: Any) -> Any:
        """`base` is the inherited value, if any. Raises Invalid."""

    @abstractmethod
    def stand_in(self) -> Any: ...

    @abstractmethod
    def schema(self, definitions: dict[str, Any]) -> dict[str, Any]: ...

    def data(self, value: Any) -> Any:
        """The value in its canonical spelling."""
        return value

    def is_empty(self, node: Node) -> bool:
        """Whether the node counts as not given."""
        return node.null
