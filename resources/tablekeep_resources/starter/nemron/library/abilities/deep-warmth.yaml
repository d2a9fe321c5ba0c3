# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Deep Warmth
  text: The heat of the lowest galleries, passed on through a palm. (Example, not official.)
  level: 1
  tags: [Working]
  cost: {Energy: 2, AP: 2}
  body_parts: [one hand]
  target: other
  range: touch
  does:
    - {heal: (Level)d4 + 2}
