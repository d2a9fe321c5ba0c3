# An example written for Tablekeep, not official game content.
format: 1
ruleset: nemron
name: Claim jumper
kind: npc
attributes: {Power: 2, Agility: 1, Constitution: 1, Focus: 1}
skills: {Brawling: 2, Archery: 1}
gear:
  - {name: Pickaxe, rank: 1, roll: [Power, Brawling], damage: 1, type: Piercing, wielded: true}
  - {name: Hand crossbow, rank: 0, roll: [Agility, Archery], range: 20m, damage: 1, type: Piercing, ammo: Bolts}
  - {name: Bolts, count: 6}
notes: |
  Came for the silver, and will leave for a share of it.

  An example written for Tablekeep, not official game content.
