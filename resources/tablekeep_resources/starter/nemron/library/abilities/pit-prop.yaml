# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Pit Prop
  text: The air above a friend creaks, and takes the weight. (Example, not official.)
  level: 1
  tags: [Working]
  cost: {Energy: 1, AP: 1}
  target: other
  range: 10 m
  duration: 2
  upkeep: Focus
  effects:
    - {resist: Crushing, by: 1 + Level}
    - {shield: 1 + Level}
