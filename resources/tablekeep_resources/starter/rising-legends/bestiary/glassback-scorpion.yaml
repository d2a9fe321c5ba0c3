# An example written for Tablekeep, not official game content.
format: 1
ruleset: rising-legends
name: Glassback scorpion
kind: npc
size: 2
tiers: {Athletics: 2, Endure: 3, Martial: 3, Elude: 1, Nimble: 1, Tools: 0, Guile: 1, Poise: 1, Zeal: 1, Magic: 0, Nature: 2, Observe: 1}
abilities:
  - name: Sting
    cost: {Energy: 2, Major Action: 1}
    roll: [Martial]
    defense: [Elude]
    body_parts: [tail]
    target: other
    damage: 1 + Level
    type: Toxic
    does:
      - {give: Sickened, stacks: 1 + Level, rounds: 3}
  - name: Glass Shell
    text: Light slides off it, and a hammer cracks it.
    passive:
      - {resist: Radiant, by: 4}
      - {resist: Bashing, by: -2}
gear:
  - {name: Pincers, roll: [Martial], damage: 6, type: Crushing, wielded: true}
notes: |
  Its pincers can pass a Severe Threshold in one blow.

  An example written for Tablekeep, not official game content.
