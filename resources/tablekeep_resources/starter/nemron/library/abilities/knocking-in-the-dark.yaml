# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Knocking in the Dark
  text: Something behind the wall answers, and it wants paying. (Example, not official.)
  level: 1
  tags: [Working]
  cost: {Spirit: 2, AP: 2}
  roll: [Willpower]
  defense: [Willpower]
  body_parts: [one hand]
  target: other
  range: 20 m
  damage: Level
  type: Psychic
