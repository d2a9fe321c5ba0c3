# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Watered sabre
  text: The only ripples for many days' ride. (Example, not official.)
  roll: [Martial]
  damage: 4
  type: Slashing
  bulk: 3
  does:
    - {give: Trauma, stacks: 2, if: Margin >= 4}
  price: 28 Souls
