# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Totem Mark
  text: A tattoo that takes the shape of one beast, for good. (Example, not official.)
  lock:
    options:
      Heron: [{modifies: Awareness rolls, add: 1}]
      Otter: [{modifies: mobility rolls, add: 1}]
      Boar: [{modifies: Grit, add: 3}]
