"""Putting something on the player screen, and taking it down."""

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
