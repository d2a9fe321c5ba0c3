# An example written for Tablekeep, not official game content.
format: 1
ruleset: combined
name: Ilsabet
training_limit: 3
xp: 3
frame: Plain
attributes: {Power: 0, Agility: 2, Constitution: 1, Intellect: 2, Awareness: 1, Willpower: 2, Control: 3, Focus: 2}
skills: {History: 2, Insight: 1, Medicine: 1, Persuasion: 1}
domains: {Fire: 2, Water: 1}
tiers: {Zeal: 1}
abilities:
  - name: Cinder Dart
    tags: [Spell]
    text: A thrown spark that keeps burning where it lands.
    cost: {Energy: 2, Major Action: 1}
    roll: [Control, Fire]
    defense: [Agility]
    body_parts: [one hand, voice]
    target: other
    damage: 1 + Level
    type: Heat
    duration: 2
    effects:
      - {damage: Level, type: Heat}
  - name: Clinging Mist
    tags: [Spell]
    cost: {Energy: 1, Minor Actions: 1}
    body_parts: [one hand]
    target: other
    duration: 1 + Level
    upkeep: Focus
    effects:
      - {modifies: Movement, divide: 2}
  - name: Lantern Oath
    text: Sworn once, to one flame.
    lock:
      options:
        Hearth: [{modifies: Grit, add: 2}]
        Beacon: [{modifies: Awareness rolls, add: 1}]
        Candle: [{modifies: Energy, add: 2}]
      chosen: [Candle]
gear:
  - {name: Ash staff, rank: 0, roll: [Agility], type: Crushing, bulk: 2, wielded: true}
  - {name: Book of tides, bulk: 1}
purse: {Gold: 11, Silver: 3, Copper: 20}
notes: |
  Keeps the marsh lights burning, and would like to know who else has been lighting them.

  An example written for Tablekeep, not official game content.
