"""Putting something on the player screen, and taking it down."""

from dataclasses import replace
from urllib.parse import quote

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.table.core.state import Handout, Table
from tablekeep_rules.table.core.step import Action, Step


def _checked(handout: Handout) -> Handout:
    if not (handout.title or handout.text.strip() or handout.picture):
        raise Refusal("There is nothing in that to show.")
    if len(handout.text) > limits.TEXT_LENGTH:
        raise Refusal("That is too long to show. Select a passage of it.")
    return handout


def _name(handout: Handout) -> str:
    return handout.title or ("a passage" if handout.text else "a picture")


class Show(Action):
    """It covers the player screen until it is taken down."""

    handout: Handout

    def label(self, table: Table) -> str:
        return f"show {_name(self.handout)}"

    def perform(self, step: Step) -> None:
        step.change(handout=_checked(self.handout))
        step.say(f"Shown to the players: {_name(self.handout)}", kind="table")


class TakeDown(Action):
    def label(self, table: Table) -> str:
        return f"take down {_name(table.handout or Handout())}"

    def perform(self, step: Step) -> None:
        if step.table.handout is None:
            raise Refusal("Nothing is being shown to the players.")
        step.say(f"Taken down: {_name(step.table.handout)}", kind="table")
        step.change(handout=None)


class SetScene(Action):
    """Where the party is, which the player screen shows between fights. None clears it."""

    scene: Handout | None

    def label(self, table: Table) -> str:
        return f"set the scene: {_name(self.scene)}" if self.scene else "clear the scene"

    def perform(self, step: Step) -> None:
        if not (self.scene or step.table.scene):
            raise Refusal("No scene is set.")
        if self.scene:  # whatever is up would cover it
            step.change(scene=_checked(self.scene), handout=None)
        else:
            step.change(scene=None)
        if self.scene and self.scene.title:
            text, facts = f"The scene is {self.scene.title}", (self.scene.title,)
            step.say(text, kind="round", topic="scene", facts=facts)
        else:
            step.say("The scene changes" if self.scene else "The scene is cleared", kind="table")


class FollowFile(Action):
    """A file has been renamed, and what shows its picture goes on doing so."""

    old: str
    new: str
    what: str
    said: str

    def label(self, table: Table) -> str:
        return self.what

    def _followed(self, shown: Handout | None) -> Handout | None:
        if shown is None:
            return None
        text = shown.text.replace(f"]({quote(self.old)})", f"]({quote(self.new)})")
        picture = self.new if shown.picture == self.old else shown.picture
        followed = replace(shown, text=text, picture=picture)
        return shown if followed == shown else followed

    def perform(self, step: Step) -> None:
        table = step.table
        step.change(scene=self._followed(table.scene), handout=self._followed(table.handout))
        step.say(self.said, kind="table")
