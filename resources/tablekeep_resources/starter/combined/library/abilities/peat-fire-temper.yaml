# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Peat Fire Temper
  text: Slow to catch, and hard to put out. (Example, not official.)
  level: 1
  when: takes damage
  if: Injury >= 3
  uses: 1
  per: fight
  turns: 2
  effects:
    - {modifies: damage, add: 1 + Level}
