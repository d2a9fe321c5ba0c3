"""A sheet with formulas, uses, a reaction and usable items."""

ADA = """\
name: Ada
attributes: {Power: 2, Agility: 3, Control: 3, Constitution: 2}
pools: {Grit: {total: 20, used: 10}, Energy: {total: 6}}
abilities:
  - {name: Knit, level: 2, cost: {Energy: 1}, target: other, does: [{heal: 1 + Level}]}
  - {name: Burst, cost: {Energy: 1 to 3}, target: other, does: [{damage: 2 * Paid, type: Heat}]}
  - {name: Gather, cost: {Energy: 2 to 4}, does: [{heal: Paid}]}
  - {name: Barrier, level: 3, uses: Level - 1, effects: [{shield: 2 * Level}], turns: 2}
  - {name: Rally, when: takes damage, cost: {Energy: 1 to 3}, does: [{heal: Paid + Amount / 2}]}
gear:
  - {name: Cordial, count: 2, consumable: true, actions: [{name: Drink, does: [{heal: 3}]}]}
  - {name: Salts, consumable: true, does: [{clear: Ailment}]}
  - {name: Flask, consumable: true, does: [{damage: 4, type: Heat}]}
  - {name: Blowpipe, rank: 1, roll: [Agility], ammo: Needles}
  - {name: Needles, count: 10}
  - name: Wand
    rank: 2
    actions:
      - {name: Spark, target: other, uses: 3, used: 1, does: [{damage: Level + 1, type: Electric}]}
      - {name: Ward, effects: [{resist: Heat, by: Level}], duration: 2}
"""
