# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Too Stubborn to Sink
  text: You come up spitting mud. (Example, not official.)
  level: 1
  when: falls
  cost: {Luck: 1}
  uses: 1
  does:
    - {heal: Level + Constitution}
