# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Felt cuirass
  text: Soaked in brine until it stands up by itself. (Example, not official.)
  armour: 2
  bulk: 5
  price: 15 Souls
