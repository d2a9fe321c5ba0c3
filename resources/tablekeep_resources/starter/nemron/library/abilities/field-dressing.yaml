# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Field Dressing
  text: A shirt tail and a steady thumb. (Example, not official.)
  level: 1
  cost: {AP: 2}
  uses: 3
  roll: [Intellect, First Aid]
  dc: 4
  body_parts: [both hands]
  target: other
  range: touch
  does:
    - {heal: 1 + Level + Margin / 2}
  on_miss:
    - {heal: 1}
