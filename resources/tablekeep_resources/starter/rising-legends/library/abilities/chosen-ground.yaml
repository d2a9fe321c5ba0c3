# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Chosen Ground
  text: One kind of country will always feel like home. (Example, not official.)
  level: 1
  lock:
    options:
      Dunes: [{modifies: Movement, add: Level}]
      Cliffs: [{modifies: mobility rolls, add: Level}]
      Oasis: [{modifies: Energy, add: 1 + Level}]
