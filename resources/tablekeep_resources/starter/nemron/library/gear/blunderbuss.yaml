# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Blunderbuss
  text: Near enough is good enough. (Example, not official.)
  tags: [Shot]
  rank: 0
  roll: [Agility, Firearms]
  range: 10m
  damage: 2
  type: Ballistic
  ammo: Scrap shot
  on_miss:
    - {damage: 2, type: Ballistic, if: Margin >= -2}
  price: 12 Gold
