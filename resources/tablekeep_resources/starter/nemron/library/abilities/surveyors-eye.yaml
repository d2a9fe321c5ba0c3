# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Surveyor's Eye
  text: You cannot see a distance without measuring it. (Example, not official.)
  level: 1
  passive:
    - {modifies: Shot rolls, add: (1 + Level) / 2}
