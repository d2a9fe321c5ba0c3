# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Tunnel Shooter
  text: Down here, every shot is a close one. (Example, not official.)
  level: 1
  passive:
    - {modifies: Point Blank, add: 1}
    - {modifies: initiative rolls, add: Level}
