# An example written for Tablekeep, not official game content.
format: 1
name: Ambush on the causeway
creatures:
  - {sheet: bestiary/fen-raider.yaml, count: 2}
  - {sheet: bestiary/marsh-rat.yaml, count: 3, shared: true}
  - {sheet: bestiary/mire-lurker.yaml, hidden: true}
notes: |
  The raiders block the planks 30 m ahead, and their rats come up from below.
  Reveal the lurker when somebody lands in the water.

  An example written for Tablekeep, not official game content.
