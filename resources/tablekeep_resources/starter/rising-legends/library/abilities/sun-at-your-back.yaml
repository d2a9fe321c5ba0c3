# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Sun at Your Back
  text: Tick it when the target must squint to see you. (Example, not official.)
  level: 1
  passive:
    - {modifies: Sunward rolls, add: 1 + Level}
