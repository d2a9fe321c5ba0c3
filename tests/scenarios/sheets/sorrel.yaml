# Might 6, Finesse 5, Charisma 4, Wit 5
# Grit 10, Energy 12, Resolve 9, Luck 2, Overexertion 4, Minor Actions 2, Severe Threshold 3
ruleset: rising-legends
name: Sorrel
training_limit: 2
tiers: {Martial: 3, Endure: 2, Elude: 2, Nimble: 2, Zeal: 2, Magic: 2, Observe: 2}
pools:
  Minor Actions: {total: 2}
abilities:
  - name: Ember
    cost: {Energy: 7, Minor Actions: 1}
    target: other
    roll: [Magic]
    defense: [Elude]
    duration: 3
    effects: [{damage: 2, type: Heat}]
  - {name: Quicken, cost: {Energy: 1}, duration: 2, effects: [{modifies: Movement, add: 2}]}
  - {name: Surge, duration: 1, effects: [{modifies: Movement, multiply: 2}]}
  - name: Totem
    grants: {Breath: 2}
    lock:
      options:
        Hare: [{modifies: Elude, add: 1}]
        Ox: [{modifies: Endure, add: 1}]
gear:
  - {name: Glaive, roll: [Martial], damage: 4, type: Slashing, wielded: true}
