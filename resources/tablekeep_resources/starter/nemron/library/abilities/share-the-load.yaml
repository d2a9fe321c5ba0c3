# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Share the Load
  text: Their bruises come up on your own skin. (Example, not official.)
  level: 1
  tags: [Working]
  cost: {AP: 1}
  uses: 2
  body_parts: [one hand]
  target: other
  range: touch
  does:
    - {heal: 2 + Level}
    - {drain: 2, to: self}
