# The mechanics are Grinning Demon Games', for Rising Legends. The names and words are ours.
ruleset: rising-legends
name: Isk
training_limit: 3
abilities:
  - name: Stare down
    text: Only against somebody within reach.
    level: 1
    when: is attacked
    cost: {Resolve: 1}
    target: other
    effects: [{modifies: rolls, dice: -floor(1 + Level / 4), once: true}]
  - name: Bide
    text: It takes the Major Action that was not used.
    level: 1
    when: turn ends
    cost: {Major Action: 1}
    duration: 1
    effects: [{modifies: reaction rolls, add: 1 + Level / 3}]
  - name: Knock the magic out
    level: 1
    when: deals damage
    if: Unarmed * Injury
    target: other
    roll: [(1 + Level / 2)d12]
    defense: [Endure]
    does: [{clear: Spell}]
  - name: Kick off
    text: Use it as a fall begins.
    level: 1
    tags: [Jump, reaction]
    uses: 1 + Level / 3
    per: turn
    roll: [Athletics]
  - name: Take them with you
    level: 1
    tags: [Trip]
    when: is hit
    if: With Trip
    target: other
    roll: [Martial]
    defense: [Athletics]
    does: [{give: Prone}]
  - name: Push your luck
    level: 1
    cost: {Luck: 1 to 3}
    effects: [{modifies: rolls, add: Paid, once: true}]
