# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Double Jack
  text: Swing as though they were a drill that somebody else is holding. (Example, not official.)
  level: 1
  cost: {AP: 3}
  roll: [Power, Brawling]
  defense: [Agility]
  body_parts: [both hands]
  target: other
  range: touch
  damage: 2 + Level
  type: Crushing
  on_miss:
    - {drain: 1, pool: Energy, to: self}
