# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Light Step
  text: Loose scree feels like a paved road. (Example, not official.)
  level: 1
  tags: [Working]
  cost: {Energy: 1, AP: 1}
  target: other
  duration: 3
  upkeep: Focus
  effects:
    - {modifies: Mobility, add: 1 + Level}
    - {modifies: mobility rolls, add: Level}
