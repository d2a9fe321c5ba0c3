# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Name the Quarry
  text: Call out the gap in its guard, for every point to find. (Example, not official.)
  level: 1
  cost: {Minor Actions: 1}
  uses: 1
  per: fight
  body_parts: [voice]
  target: other
  range: 40 m
  duration: 2
  effects:
    - {resist: Piercing, by: -Level}
