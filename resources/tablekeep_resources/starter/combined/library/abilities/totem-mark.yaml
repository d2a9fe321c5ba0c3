# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Totem Mark
  text: A tattoo that takes the shape of one beast, for good. (Example, not official.)
  level: 1
  lock:
    options:
      Heron: [{modifies: Awareness rolls, add: Level}]
      Otter: [{modifies: mobility rolls, add: Level}]
      Boar: [{modifies: Grit, add: 2 + Level}]
