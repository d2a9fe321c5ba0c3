# An example written for Tablekeep, not official game content.
format: 1
ruleset: combined
name: Fen raider
kind: npc
attributes: {Power: 2, Agility: 2, Constitution: 1, Awareness: 1}
skills: {Spears: 1, Stealth: 2, Swimming: 2}
gear:
  - {name: Fish spear, rank: 1, roll: [Power, Spears], damage: 1, type: Piercing, bulk: 3, wielded: true}
  - {name: Sling, rank: 0, roll: [Agility], range: 30m, type: Crushing, ammo: Clay shot}
  - {name: Hide vest, armour: 1, bulk: 3}
  - {name: Clay shot, bulk: 0.1, count: 8}
notes: |
  Runs once two of its band have fallen.

  An example written for Tablekeep, not official game content.
