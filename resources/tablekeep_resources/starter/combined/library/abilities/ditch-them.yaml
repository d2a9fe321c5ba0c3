# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Ditch Them
  text: A shoulder, and then a splash if there is water near. (Example, not official.)
  level: 1
  cost: {Major Action: 1}
  roll: [Power, Brawling]
  defense: [Power]
  target: other
  range: touch
  damage: Level - 1
  type: Crushing
  does:
    - {give: Unsteady, stacks: 2 + 2 * Level, turns: 1}
