# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Bittern's Boom
  text: A bellow that is felt in the ribs. (Example, not official.)
  level: 1
  cost: {Energy: 1, Major Action: 1}
  roll: [Willpower, Intimidation]
  defense: [Willpower]
  body_parts: [voice]
  target: other
  area: 5 m around
  does:
    - {damage: Level, type: Psychic}
    - {give: Weak, stacks: 1 + Level, turns: 2}
