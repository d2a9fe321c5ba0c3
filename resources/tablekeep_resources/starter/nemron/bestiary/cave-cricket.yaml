# An example written for Tablekeep, not official game content.
format: 1
ruleset: nemron
name: Cave cricket
kind: simple
size: -1
attributes: {Power: 0, Agility: 2, Constitution: 0}
conditions: {Mobility: 2}
gear:
  - name: Mandibles
    rank: 0
    roll: [Agility]
    type: Slashing
    wielded: true
    does:
      - {give: Crippled, turns: 1, if: Margin >= 3}
notes: |
  A simple enemy the size of a dog. Its first leaps are its best: its Mobility fades.
  It bites at the ankles.

  An example written for Tablekeep, not official game content.
