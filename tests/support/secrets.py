"""What the players get to see."""

from tablekeep_rules.host.campaign.export import markdown
from tablekeep_rules.host.campaign.journal import LogFilter
from tablekeep_rules.table.views.public import public_view

WITCH = """
kind: npc
abilities:
  - name: Secret curse
    target: other
    duration: 9
    effects: [{modifies: Grit, add: -2}, {damage: 1}, {modifies: all rolls, add: -1}]
  - {name: Secret bolt, target: other, roll: [Control], defense: [Agility], damage: 1}
  - {name: Secret chill, target: other, duration: 1, effects: [{modifies: Power, add: -1}]}
gear: [{name: Secret claw, roll: [Agility], damage: 1, wielded: true}]
"""


def screen(host):
    earlier = (done.before for done in reversed(host.history.done))
    return public_view(host.table, earlier, (done.rolls for done in reversed(host.history.done)))


def export(session_log, **log_filter):
    return markdown(session_log.session, LogFilter(**log_filter), players=())


def leaks(host, session_log):
    shown = f"{screen(host)!r}\n{export(session_log)}".splitlines()
    return [line for line in shown if "Witch" in line or "Secret" in line]
