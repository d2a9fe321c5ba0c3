# The mechanics are Grinning Demon Games', for Rising Legends. The names and words are ours.
ruleset: rising-legends
name: Holt
training_limit: 3
abilities:
  - {name: Well rehearsed, level: 1, passive: [{modifies: Spell DL, add: -floor(1 + Level / 2)}]}
  - {name: Tireless, level: 1, passive: [{modifies: Fatigued, add: -1 - Level}]}
  - name: Born in the eyrie
    level: 1
    passive:
      - {modifies: Landing rolls, add: 3 * Level}
      - {modifies: Winged flight rolls, add: 3 * Level}
  - {name: Overbearing, level: 1, passive: [{modifies: Domination rolls, add: 1 + Level / 3}]}
  - name: Sea legs
    level: 1
    passive:
      - {modifies: Balance rolls, add: 1 + Level / 2}
      - {modifies: Holding ground rolls, add: 1 + Level / 2}
  - {name: Knows everybody, level: 1, passive: [{modifies: Society rolls, add: 1 + Level / 2}]}
  - name: Deer's ears
    level: 1
    passive: [{modifies: Awareness rolls, add: 1}, {modifies: Stealth rolls, add: 1}]
  - {name: Light of foot, level: 1, passive: [{modifies: mobility rolls, add: 1}]}
  - {name: King of the hill, level: 1, passive: [{modifies: Downhill damage, add: 1 + Level / 3}]}
  - {name: Once more, level: 1, passive: [{modifies: Second try rolls, add: 1 + Level / 3}]}
  - name: Smell of blood
    level: 1
    effects:
      - when: deals damage
        does: [{restore: Injury * floor(1 + Level / 4), pool: Minor Actions}]
