# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Circle the Camels
  text: Every guard on the road knows that shout. (Example, not official.)
  level: 1
  cost: {Minor Actions: 1}
  uses: 1
  per: fight
  body_parts: [voice]
  target: other
  area: 3 spaces around
  duration: 2
  effects:
    - {modifies: Armour, add: 1 + Level}
