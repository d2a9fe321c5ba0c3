# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Indigo robes
  text: The dye comes off, and marks you as a traveller. (Example, not official.)
  armour: 1
  bulk: 1
  passive:
    - {resist: Heat, by: 3}
  price: 5 Souls
