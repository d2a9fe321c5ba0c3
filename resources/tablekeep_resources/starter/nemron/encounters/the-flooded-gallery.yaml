# An example written for Tablekeep, not official game content.
format: 1
name: The flooded gallery
creatures:
  - {sheet: bestiary/claim-jumper.yaml, count: 2}
  - {sheet: bestiary/cave-cricket.yaml, count: 3, shared: true}
  - {sheet: bestiary/drowned-foreman.yaml, hidden: true}
notes: |
  The claim jumpers hold a ledge 35 m off, past the range of a wheellock.
  The first gunshot wakes the foreman: reveal him then.

  An example written for Tablekeep, not official game content.
