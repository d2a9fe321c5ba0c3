# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Firedamp
  text: The longer it gathers, the worse it goes up. (Example, not official.)
  level: 1
  tags: [Working]
  cost: {Energy: 1 to 4, AP: 2}
  roll: [Control]
  defense: [Constitution]
  body_parts: [mouth]
  target: other
  range: 10 m
  duration: 2
  does:
    - {damage: Paid + Level - 1, type: Heat}
  effects:
    - {damage: (1 + Paid) / 2, type: Heat}
