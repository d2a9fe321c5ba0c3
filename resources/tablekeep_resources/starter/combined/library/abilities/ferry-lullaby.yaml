# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Ferry Lullaby
  text: Only a listener who can hear it nods off. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 3, Major Action: 1}
  uses: Level
  per: fight
  roll: [Control, Music]
  defense: [Willpower]
  body_parts: [voice]
  target: other
  range: 10 m
  turns: 1
  effects:
    - {cannot: act}
