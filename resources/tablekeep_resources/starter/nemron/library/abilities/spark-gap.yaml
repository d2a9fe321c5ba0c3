# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Spark Gap
  text: It jumps from your knuckle to the nearest buckle. (Example, not official.)
  level: 1
  tags: [Working]
  cost: {Energy: 1, AP: 2}
  roll: [Control]
  defense: [Agility]
  body_parts: [one hand]
  target: other
  range: 10 m
  damage: Level
  type: Electric
  does:
    - {drain: 1, pool: Energy, if: Margin >= 3}
