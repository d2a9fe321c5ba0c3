# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Blinding Flash
  text: A white glare from an open palm. (Example, not official.)
  cost: {Energy: 2, Major Action: 1}
  roll: [Control]
  defense: [Awareness]
  body_parts: [one hand]
  target: other
  duration: 2
  effects:
    - {modifies: Dazzled, add: 2}
