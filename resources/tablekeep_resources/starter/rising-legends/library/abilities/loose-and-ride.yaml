# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Loose and Ride
  text: You never stay to watch one land. (Example, not official.)
  level: 1
  when: hits
  cost: {Minor Actions: 1}
  uses: 1
  per: turn
  duration: 1
  effects:
    - {modifies: Movement, add: 1 + Level}
