# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Set the Bone
  text: Count to three, and pull on two. (Example, not official.)
  level: 1
  cost: {Energy: 1, AP: 2}
  body_parts: [both hands]
  target: other
  range: touch
  does:
    - {clear: Crippled, stacks: 1 + Level}
    - {heal: Level}
