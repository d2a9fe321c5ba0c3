# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Raise the Fog
  text: It wraps you first, and lingers until a wind takes it. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 1, Major Action: 1}
  body_parts: [both hands]
  duration: 3
  does:
    - {environment: Fog, tiers: Level}
  effects:
    - {modifies: defense rolls, add: 1}
    - {modifies: Stealth rolls, boon: lesser}
