# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Paymaster's pistol
  text: Handsome, and not to be trusted. (Example, not official.)
  tags: [Shot]
  rank: 1
  roll: [Agility, Firearms]
  range: 20m
  damage: 1 + Level
  type: Ballistic
  ammo: Cartridges
  on_miss:
    - {damage: 2, type: Heat, to: self, if: Bad Drama}
  price: 25 Gold
