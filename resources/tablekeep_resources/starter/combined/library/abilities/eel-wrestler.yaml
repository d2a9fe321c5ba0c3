# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Eel Wrestler
  text: After eels, people hardly wriggle at all. (Example, not official.)
  level: 1
  passive:
    - {modifies: Grappling rolls, dice: Level}
    - {modifies: Swimming rolls, add: 1}
