# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Second Arrow
  text: It was between your fingers all along, if you hold a bow. (Example, not official.)
  level: 1
  when: misses
  cost: {Energy: 1, Minor Actions: 1}
  uses: 1
  per: fight
  ammo: Cane arrows
  roll: [Nimble]
  defense: [Elude]
  body_parts: [both hands]
  target: other
  damage: 1 + Level
  type: Piercing
