# An example written for Tablekeep, not official game content.
format: 1
ruleset: rising-legends
name: Sorrel
training_limit: 3
xp: 4
tiers: {Athletics: 1, Endure: 2, Martial: 1, Elude: 2, Nimble: 1, Tools: 2, Guile: 1, Poise: 2, Zeal: 3, Magic: 3, Nature: 3, Observe: 3}
abilities:
  - name: Glass Wind
    tags: [Spell]
    cost: {Energy: 3, Major Action: 1}
    roll: [Magic]
    defense: [Elude]
    body_parts: [both hands]
    target: other
    damage: 3 + Level
    type: Slashing
    duration: 2
    effects:
      - {damage: Level, type: Slashing}
  - name: Star Reader
    text: One constellation answers, and always the same one.
    grants: {Omens: 1 + Level}
    lock:
      options:
        The Well: [{modifies: Energy, add: 2}]
        The Runner: [{modifies: Movement, add: 1}]
        The Lamp: [{modifies: Resolve, add: 2}]
      chosen: [The Well]
    actions:
      - name: Foretell
        cost: {Omens: 1, Minor Actions: 1}
        target: other
        duration: 1
        effects:
          - {modifies: Zeal, add: 1}
  - name: Starlit Water
    tags: [Spell]
    cost: {Energy: 2, Major Action: 1}
    target: other
    does:
      - {heal: Level + Nature}
gear:
  - {name: Sickle, roll: [Martial], damage: 2, type: Slashing, bulk: 1, wielded: true}
  - {name: Star charts, bulk: 1}
purse: {Souls: 12}
notes: |
  Guides caravans by night, and has the Luck to call on when the charts are wrong.

  An example written for Tablekeep, not official game content.
