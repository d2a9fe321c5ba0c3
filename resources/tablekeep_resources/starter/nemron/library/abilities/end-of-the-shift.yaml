# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: End of the Shift
  text: Whoever dropped you had better be out of reach. (Example, not official.)
  level: 1
  when: falls
  uses: 1
  target: other
  does:
    - {damage: 1 + Level + Power, type: Crushing}
