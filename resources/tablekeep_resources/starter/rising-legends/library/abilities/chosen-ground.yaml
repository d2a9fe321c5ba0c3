# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Chosen Ground
  text: One kind of country will always feel like home. (Example, not official.)
  lock:
    options:
      Dunes: [{modifies: Movement, add: 1}]
      Cliffs: [{modifies: mobility rolls, add: 1}]
      Oasis: [{modifies: Energy, add: 2}]
