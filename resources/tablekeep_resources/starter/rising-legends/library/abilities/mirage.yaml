# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Mirage
  text: The air shivers, and the target doubts its own eyes. (Example, not official.)
  cost: {Energy: 2, Major Action: 1}
  roll: [Magic]
  defense: [Poise]
  body_parts: [one hand, voice]
  target: other
  damage: 2
  type: Psychic
  duration: 2
  effects:
    - {modifies: Dazzled, add: 2}
