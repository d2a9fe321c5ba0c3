# An example written for Tablekeep, not official game content.
format: 1
ruleset: rising-legends
name: Juniper
training_limit: 2
xp: 4
tiers: {Athletics: 2, Endure: 1, Martial: 2, Elude: 3, Nimble: 3, Tools: 3, Guile: 3, Poise: 1, Zeal: 2, Magic: 1, Nature: 1, Observe: 2}
abilities:
  - name: Pocket Sand
    cost: {Energy: 1, Minor Actions: 1}
    roll: [Guile]
    defense: [Observe]
    body_parts: [one hand]
    target: other
    does:
      - {give: Clumsy, stacks: 1 + Level, turns: 2}
  - name: Burst of Speed
    cost: {Energy: 2}
    body_parts: [legs]
    duration: 1
    effects:
      - {modifies: Movement, multiply: 2}
  - name: Not There
    when: is attacked
    cost: {Energy: 1, Minor Actions: 1}
    effects:
      - {modifies: defense rolls, add: 1 + Level, once: true}
gear:
  - {name: Throwing knives, roll: [Nimble], range: 30ft, damage: 3, type: Piercing, bulk: 0.5, count: 4, wielded: true, consumable: true}
  - {name: Lockpicks, passive: [{modifies: Tools rolls, add: 1}]}
purse: {Souls: 7, Shards: 60}
notes: |
  Joined the caravan one town ahead of a misunderstanding. Picks her knives up afterwards.

  An example written for Tablekeep, not official game content.
