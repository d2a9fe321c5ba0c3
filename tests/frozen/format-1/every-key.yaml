format: 1
ruleset: combined
name: Maren
kind: npc
player: Table two
training_limit: 3
size: 1
xp: 4
frame: Plain
greatest: {Power: 5}
defense: [Agility, Acrobatics]
attributes:
  Power: 4+1
  Agility: 2
  Hunch: {rank: 3, line: Spirit}
skills: {Acrobatics: 1, Spears: 2}
domains: {Tide: 2}
tiers: {Zeal: 3}
pools:
  Grit: {used: 4}
  Favours: {total: 3, used: 1, refills: never}
conditions: {Crippled: 2}
timers:
  - {name: Crippled, stacks: 1, rounds: 3}
effects:
  - {name: Tailwind, modifies: Movement, multiply: 2, rounds: 2, token: 0a1b2c3d-7}
  - {name: Limp, modifies: Movement, add: -1, alone: true}
  - {name: Brine, damage: 1, type: Corrosive}
  - {name: Marked, text: The eels know her.}
abilities:
  - name: Undertow
    text: Drags a swimmer down.
    cost: {Energy: 2}
    roll: [Control, Tide]
    defense: [Power]
    dc: 6
    body_parts: [both hands]
    target: other
    damage: 1
    type: Crushing
    duration: 3
    upkeep: Focus
    effects:
      - {modifies: Movement, divide: 2}
    passive:
      - {modifies: mobility rolls, add: 1}
    grants: {Spray: 2}
    lock:
      options:
        Salt: [{modifies: Grit, add: 2}]
        Fresh: []
      chosen: [Salt]
    actions:
      - {name: Spit, cost: {Spray: 1}}
gear:
  - name: Harpoon
    text: Barbed.
    rank: 2
    roll: [Power, Spears]
    range: 30 ft
    damage: 2
    type: Piercing
    bulk: 1.5
    count: 2
    wielded: true
    lock: {options: [Eels, Sharks], chosen: [Eels]}
  - name: Shell coat
    armour: 3
    absorbed: 1
    bulk: 1/3
    equipped: false
    passive:
      - {modifies: Movement, add: -1}
notes: |
  Born at sea.
  Never sleeps ashore.
ledger:
  - {text: The wreck, points: 6, date: "2026-03-05"}
  - {text: Spears to 2, points: -2}
portrait: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==
ship: {name: Petrel, crew: 12}
