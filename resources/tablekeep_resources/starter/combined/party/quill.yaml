# An example written for Tablekeep, not official game content.
format: 1
ruleset: combined
name: Quill
training_limit: 2
xp: 3
frame: Plain
attributes: {Power: 1, Agility: 3, Constitution: 1, Intellect: 1, Awareness: 3, Willpower: 1, Control: 2, Focus: 1}
skills: {Archery: 3, Stealth: 2, Acrobatics: 2, Tracking: 1, Sleight of Hand: 1, Running: 1}
tiers: {Zeal: 3}
abilities:
  - name: Point Blank
    text: Shoots at arm's length without flinching.
  - name: Pinning Shot
    cost: {Energy: 1, Major Action: 1}
    ammo: Arrows
    roll: [Agility, Archery]
    defense: [Agility]
    body_parts: [both hands]
    target: other
    damage: Level
    type: Piercing
    does:
      - {give: Slow, stacks: 1 + Level, turns: 2}
gear:
  - {name: Reed bow, rank: 1, roll: [Agility, Archery], range: 40m, damage: 1, type: Piercing, bulk: 2, wielded: true, ammo: Arrows, tags: [Bow]}
  - {name: Eel knife, rank: 0, roll: [Agility], damage: 1, type: Slashing, bulk: 1}
  - {name: Oiled leathers, armour: 1, bulk: 4}
  - {name: Arrows, bulk: 0.1, count: 20}
purse: {Gold: 2, Silver: 27}
notes: |
  Knows every dry path through the fen, and sells the wrong ones to tax collectors.

  An example written for Tablekeep, not official game content.
