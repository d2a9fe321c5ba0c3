# The mechanics are Grinning Demon Games', for Rising Legends. The names and words are ours.
# Each of these leaves some arithmetic, or a change of state, to people.
ruleset: rising-legends
name: Maud
training_limit: 3
conditions: {Enraged: 2}
abilities:
  - name: Rime vest
    level: 1
    tags: [Spell]
    cost: {Major Action: 1, Energy: 1}
    roll: [Magic]
    dc: 3
    target: other
    effects: [{modifies: Armour, add: 1 + Level}, {resist: Fire, by: -1 - Level}]
  - name: Snap casting
    text: Then cast a Spell on yourself, and cease it as your turn ends.
    level: 1
    effects: [{modifies: Spell DL, add: 3}]
    turns: 1
  - name: Shave the odds
    level: 1
    when: hits
    effects: [{number: 1 + Level, text: damage dice to trade for a pip each}]
    duration: 1
  - name: Twist of the wrist
    text: On a win, put the other's weapon away by hand.
    level: 1
    when: hits
    if: Doubles
    target: other
    roll: [(1 + Level / 2)d12]
    defense: [Martial]
  - name: Jinx
    text: On a win, undo the other's roll and make it again.
    level: 1
    target: other
    roll: [(1 + Level)d12]
    defense: [Zeal]
  - name: Feather screen
    text: Once for each wing.
    level: 1
    when: is attacked
    body_parts: [wing]
    duration: 1
    effects: [{text: Guard 1; grounded and unable to buffet}]
  - name: Slow kinship
    text: It counts once 24 points are spent on abilities of that kind.
    level: 1
    lock: {options: [Fire, Water, Earth, Air], picks: 1 + Level / 3, chosen: [Fire]}
  - name: Everything at once
    level: 1
    passive: [{number: 2 + Level / 3, text: different answers to one event}]
  - name: Warming to the theme
    text: Spend Ardour by hand in place of Resolve.
    level: 1
    grants: {Ardour: 1 + Level}
    passive: [{when: succeeds, if: With Social, does: [{restore: 1, pool: Ardour}]}]
  - name: Chink in the pride
    level: 1
    when: hits
    cost: {Resolve: 1}
    target: other
    duration: 1
    effects: [{text: rolls to go on resisting damage to Resolve}]
  - name: Brave face
    level: 1
    tags: [Talent]
    cost: {Major Action: 1, Energy: 1}
    roll: [Endure]
    dc: 3
    duration: 3 + Level minutes
    effects: [{text: argues as if other blows to Resolve had not landed}]
  - name: Slow venom
    level: 1
    cost: {Energy: 2}
    duration: 1
    effects:
      - {modifies: Spell damage, add: -4, once: true}
      - {when: hits, if: With Spell, once: true, does: [{give: Sickened, to: other}]}
  - name: Two in one breath
    level: 1
    cost: {Energy: 3}
    duration: 1
    effects: [{text: the next Spell carries one that was held ready}]
  - name: Cave eyes
    level: 1
    passive: [{text: sees in no light as in light of Tier 3}]
  - name: Maddened hide
    level: 1
    passive: [{resist: Spell, by: 6}]
