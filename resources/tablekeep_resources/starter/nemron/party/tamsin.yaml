# An example written for Tablekeep, not official game content.
format: 1
ruleset: nemron
name: Tamsin
xp: 3
frame: Plain
attributes: {Power: 3, Agility: 2, Constitution: 2, Intellect: 1, Awareness: 2, Willpower: 1, Control: 1, Focus: 1}
skills: {Swords: 2, Grappling: 2, Climbing: 1, Tactics: 1, Intimidation: 1, Swimming: 1, Running: 1}
abilities:
  - name: Iron Skin
    cost: {Energy: 1, AP: 1}
    duration: 2
    upkeep: Constitution
    effects:
      - {modifies: Armour, add: Level}
  - name: Crossed Blades
    when: is attacked
    cost: {AP: 1}
    effects:
      - {modifies: defense rolls, add: Level, once: true}
gear:
  - {name: Sabre, rank: 1, roll: [Power, Swords], damage: 1, type: Slashing, wielded: true}
  - {name: Parrying dagger, rank: 0, roll: [Agility, Swords], type: Piercing, wielded: true}
  - {name: Brigandine, armour: 2}
  - name: Red liniment
    count: 2
    consumable: true
    actions:
      - {name: Rub in, cost: {AP: 1}, does: [{heal: 1d4 + 1}]}
purse: {Gold: 9, Copper: 40}
notes: |
  A mine guard with a blade in each hand, who would rather counter-attack than duck.

  An example written for Tablekeep, not official game content.
