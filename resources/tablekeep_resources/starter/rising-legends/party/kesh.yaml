# An example written for Tablekeep, not official game content.
format: 1
ruleset: rising-legends
name: Kesh
training_limit: 2
xp: 4
tiers: {Athletics: 3, Endure: 3, Martial: 3, Elude: 2, Nimble: 2, Tools: 1, Guile: 1, Poise: 2, Zeal: 2, Magic: 1, Nature: 2, Observe: 2}
abilities:
  - name: Shield Drill
    text: Three moves, practised until they are one.
    passive:
      - {modifies: Shield Drill rolls, add: Level}
    actions:
      - name: Bash
        cost: {Energy: 1, Major Action: 1}
        roll: [Martial]
        defense: [Endure]
        body_parts: [one arm]
        target: other
        damage: 1 + Level
        type: Crushing
        does:
          - {give: Unsteady, stacks: 1 + Level, rounds: 2}
      - name: Brace
        cost: {Minor Actions: 1}
        body_parts: [one arm, legs]
        duration: 1
        effects:
          - {modifies: Elude, add: 1}
gear:
  - {name: War spear, roll: [Martial], damage: 4, type: Piercing, bulk: 4, wielded: true}
  - {name: Round shield, armour: 1, bulk: 6}
  - {name: Waterskin, bulk: 1.5, count: 2, consumable: true, does: [{clear: Fatigued, stacks: 1}]}
purse: {Souls: 3, Shards: 25}
notes: |
  A caravan guard who Exerts first and worries about Overexertion afterwards.

  An example written for Tablekeep, not official game content.
