# An example written for Tablekeep, not official game content.
format: 1
ruleset: rising-legends
name: Dune bandit
kind: npc
tiers: {Athletics: 2, Endure: 1, Martial: 2, Elude: 2, Nimble: 1, Tools: 1, Guile: 2, Poise: 1, Zeal: 1, Magic: 0, Nature: 1, Observe: 1}
gear:
  - {name: Scimitar, roll: [Martial], damage: 3, type: Slashing, bulk: 3, wielded: true}
  - name: Naphtha pot
    roll: [Nimble]
    range: 30ft
    damage: 1
    type: Fire
    bulk: 1
    consumable: true
    does:
      - {give: Burning, stacks: 2}
notes: |
  Wants the water, not a fight to the end.

  An example written for Tablekeep, not official game content.
