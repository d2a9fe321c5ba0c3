# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Run to Earth
  text: Whatever clings to them drains away through their boots. (Example, not official.)
  level: 1
  tags: [Working]
  cost: {Energy: 1, AP: 1}
  body_parts: [one hand]
  target: other
  range: touch
  does:
    - {dispel: Level}
