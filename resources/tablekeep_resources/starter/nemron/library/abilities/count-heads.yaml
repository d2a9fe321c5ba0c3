# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Count Heads
  text: Everyone who answers to their name stands a little straighter. (Example, not official.)
  level: 1
  cost: {Energy: 2, AP: 2}
  uses: 1
  body_parts: [voice]
  target: other
  area: 10 m around
  does:
    - {heal: 1 + Level}
    - {clear: Fatigued}
