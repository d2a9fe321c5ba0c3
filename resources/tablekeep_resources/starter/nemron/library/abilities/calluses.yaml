# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Calluses
  text: The first knock of the day never counts. (Example, not official.)
  level: 1
  passive:
    - {shield: 1 + Level}
