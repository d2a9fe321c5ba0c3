# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Hobble
  text: A drover's trick, and it works on people too. (Example, not official.)
  level: 1
  cost: {Energy: 1, Major Action: 1}
  roll: [Martial]
  defense: [Nimble]
  body_parts: [one arm]
  target: other
  range: touch
  damage: 2 + Level
  type: Bashing
  does:
    - {give: Slow, stacks: 3 + Level}
    - {give: Stiff}
