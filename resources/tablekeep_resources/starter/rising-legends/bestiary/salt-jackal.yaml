# An example written for Tablekeep, not official game content.
format: 1
ruleset: rising-legends
name: Salt jackal
kind: simple
size: -1
tiers: {Athletics: 1, Endure: 1, Martial: 1, Elude: 1, Nimble: 1, Tools: 0, Guile: 0, Poise: 0, Zeal: 1, Magic: 0, Nature: 1, Observe: 2}
gear:
  - name: Bite
    roll: [Martial]
    damage: 2
    type: Piercing
    wielded: true
    does:
      - {give: Slow, stacks: 2, turns: 1, if: Margin >= 3}
notes: |
  A simple enemy: it throws no dice, and keeps no exertion clocks. A good bite lames.

  An example written for Tablekeep, not official game content.
