# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Call from the Far Bank
  text: They come back shivering, and will not say what they saw. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 3, Major Action: 1}
  uses: 1
  per: session
  body_parts: [voice]
  target: other
  does:
    - {heal: 6 + 2 * Level}
    - {give: Fatigued}
