# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Slitted visor
  text: Carved from bone, against glare and blown grit. (Example, not official.)
  passive:
    - {resist: Blind, by: 2}
    - {resist: Dazzled, by: 2}
  price: 3 Souls
