# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Staff sling
  text: Lobs its shot over the tallest reeds. (Example, not official.)
  rank: 1
  roll: [Agility]
  range: 50m
  damage: Level
  type: Crushing
  ammo: Clay shot
  bulk: 2
  does:
    - {give: Dazzled, stacks: 2, turns: 1, if: Margin >= 4}
  price: 1 Gold
