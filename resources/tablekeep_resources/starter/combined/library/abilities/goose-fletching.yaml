# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Goose Fletching
  text: You trust no shaft that you did not feather yourself. (Example, not official.)
  level: 1
  passive:
    - {modifies: Bow damage, add: (1 + Level) / 2}
