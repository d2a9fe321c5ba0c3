# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Aim Low
  text: They can still talk afterwards, but not run. (Example, not official.)
  level: 1
  when: deals damage
  if: Injury >= 3
  cost: {AP: 1}
  target: other
  turns: 2
  does:
    - {give: Crippled, stacks: Level, turns: 2}
  effects:
    - {modifies: Agility rolls, add: -1}
