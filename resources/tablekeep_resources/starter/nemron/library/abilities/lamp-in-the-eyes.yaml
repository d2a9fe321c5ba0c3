# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Lamp in the Eyes
  text: It takes a light, and an attacker who needs to see. (Example, not official.)
  level: 1
  when: is attacked
  cost: {AP: 1}
  uses: Level
  per: fight
  target: other
  does:
    - {give: Distracted}
