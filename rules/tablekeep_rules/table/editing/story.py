"""Writing a sheet's story."""

from dataclasses import replace

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find, put, same, without
from tablekeep_rules.sheet.model import Chapter
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step

JOURNAL = "Journal"


def _require_free(step: Step, who: int, name: str) -> None:
    if not 0 < len(name.strip()) <= limits.NAME_LENGTH:
        raise Refusal(f"A heading needs a name, of {limits.NAME_LENGTH} characters at most.")
    if known := find(step[who].sheet.story, name):
        raise Refusal(f"{step[who].name}'s story has {known.name} already.")


def _chapter(step: Step, who: int, name: str) -> Chapter:
    if not (chapter := find(step[who].sheet.story, name)):
        raise Refusal(f"{name} is no longer in {step[who].name}'s story.")
    return chapter


class AddChapter(Action):
    """The journal stays last, as it only grows."""

    edits = True

    who: int
    name: str

    def label(self, table: Table) -> str:
        return f"add {self.name} to the story"

    def perform(self, step: Step) -> None:
        _require_free(step, self.who, self.name)
        story = step[self.who].sheet.story
        limits.within(len(story) + 1, 0, limits.ENTRIES, "The number of headings")
        at = len(story) - (bool(story) and same(story[-1].name, JOURNAL))
        step.write(self.who, story=(*story[:at], Chapter(self.name.strip()), *story[at:]))


class WriteChapter(Action):
    """Comes with each pause in typing, so it stays out of the log. A missing heading is added."""

    edits = True

    who: int
    name: str
    text: str

    def label(self, table: Table) -> str:
        return f"write in {table[self.who].name}'s {self.name}"

    def perform(self, step: Step) -> None:
        if len(self.text) > limits.TEXT_LENGTH:
            raise Refusal(f"A heading may have {limits.TEXT_LENGTH:,} characters at most.")
        if not find(step[self.who].sheet.story, self.name):
            AddChapter(self.who, self.name).perform(step)
        chapter = replace(_chapter(step, self.who, self.name), text=self.text)
        step.write(self.who, story=put(step[self.who].sheet.story, chapter))


class RenameChapter(Action):
    edits = True

    who: int
    name: str
    to: str

    def label(self, table: Table) -> str:
        return f"rename {self.name}"

    def perform(self, step: Step) -> None:
        chapter, story = _chapter(step, self.who, self.name), step[self.who].sheet.story
        if not same(self.name, self.to):
            _require_free(step, self.who, self.to)
        renamed = replace(chapter, name=self.to.strip())
        step.write(self.who, story=tuple(renamed if one is chapter else one for one in story))


class MoveChapter(Action):
    edits = True

    who: int
    name: str
    by: int

    def label(self, table: Table) -> str:
        return f"move {self.name}"

    def perform(self, step: Step) -> None:
        story = list(step[self.who].sheet.story)
        at = story.index(_chapter(step, self.who, self.name))
        if not 0 <= at + self.by < len(story):
            raise Refusal(f"It is {'first' if self.by < 0 else 'last'}.")
        story.insert(at + self.by, story.pop(at))
        step.write(self.who, story=tuple(story))


class RemoveChapter(Action):
    edits = True

    who: int
    name: str

    def label(self, table: Table) -> str:
        return f"remove {self.name}"

    def perform(self, step: Step) -> None:
        name = _chapter(step, self.who, self.name).name
        step.write(self.who, story=without(step[self.who].sheet.story, name))
        step.say(f"{name} is removed from {step[self.who].name}'s story", self.who, kind="edit")
