# The mechanics are Grinning Demon Games', for Rising Legends. The names and words are ours.
ruleset: rising-legends
name: Wren
training_limit: 3
abilities:
  - name: Busy hands
    level: 1
    tags: [Spell]
    cost: {Major Action: 1, Energy: 1}
    roll: [Magic]
    dc: 3
    target: other
    range: 3 + Level spaces
    duration: 3 + Level
    effects: [{modifies: Minor Actions, add: 1 + Level / 2}]
  - name: Leech mark
    level: 1
    tags: [Spell]
    cost: {Major Action: 1, Energy: 1}
    roll: [Magic]
    dc: 3
    target: other
    effects: [{when: takes damage, if: By Maker, does: [{restore: Injury, to: other}]}]
  - name: Cricket legs
    level: 1
    tags: [Spell]
    cost: {Major Action: 1, Energy: 1}
    roll: [Magic]
    dc: 3
    target: other
    duration: 1 + Level minutes
    effects: [{modifies: Jump rolls, add: 1 + Level}]
  - name: Etching sweat
    text: It is no help against a thing that acid cannot mark.
    level: 1
    tags: [Spell]
    cost: {Major Action: 1, Energy: 1}
    roll: [Magic]
    dc: 3
    duration: 1 + Level minutes
    effects: [{modifies: Break rolls, add: 2 + Level / 2}]
  - name: Thistledown
    level: 1
    tags: [Spell]
    cost: {Major Action: 1, Energy: 1}
    roll: [Magic]
    dc: 3
    target: other
    duration: 6 + 6 * Level minutes
    effects: [{text: stays aloft}]
  - name: Splitting headache
    text: The published defense is not known, so Poise stands in for it.
    level: 1
    tags: [Spell]
    cost: {Major Action: 1, Energy: 1}
    roll: [Magic]
    defense: [Poise]
    dc: 3
    target: other
    range: 3 + Level spaces
    damage: 4 + Level / 2
    type: Mind
  - name: Fan the flames
    level: 1
    tags: [Spell]
    cost: {Major Action: 1, Energy: 1}
    roll: [Magic]
    dc: 3
    area: 3 + 3 * Level spaces around
    duration: 1
    effects: [{number: 1 + Level / 2, text: steps for each fire to creep at once}]
  - name: Spare arms
    level: 1
    tags: [Spell]
    cost: {Major Action: 1, Energy: 1}
    roll: [Magic]
    dc: 3
    duration: 6 + 3 * Level minutes
    effects: [{number: 1 + Level / 3, text: more limbs}]
  - name: Old remedies
    level: 1
    tags: [Talent]
    cost: {Major Action: 1, Energy: 1}
    roll: [Endure]
    dc: 3
    does: [{clear: chosen}]
    lock:
      options: [Slow, Weak, Stiff, Blind, Deaf]
      picks: 1 + Level / 2
      chosen: [Slow]
  - name: Bark skin
    level: 1
    tags: [Talent]
    cost: {Major Action: 1, Energy: 1}
    roll: [Endure]
    dc: 3
    effects: [{resist: Physical, by: 1 + Level / 3}]
  - name: Long arm
    level: 1
    tags: [Talent]
    cost: {Major Action: 1, Energy: 1}
    roll: [Endure]
    dc: 3
    duration: 3 + Level
    effects: [{number: 1 + Level, text: sizes more of reach}]
  - name: Weather eye
    level: 1
    area: 3 + 3 * Level spaces around
    passive: [{resist: Wind, by: all}]
    actions:
      - name: Whistle up
        duration: 1 + Level minutes
        effects: [{modifies: Wind Environment, add: 1 + Level}]
      - name: Hush
        duration: 1 + Level minutes
        effects: [{modifies: Wind Environment, add: -1 - Level}]
  - name: Cool cloth
    level: 1
    target: other
    range: 1 + Level spaces
    does: [{clear: Ailment, stacks: 1}]
  - name: Blinkers
    level: 1
    effects: [{number: 1 + Level, text: things shut out of mind}]
  - name: Apron strings
    text: Use it on a creature that you have just made.
    level: 1
    cost: {Energy: 6}
    target: other
    effects: [{text: Bonded to its maker}]
