# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Long Road Legs
  text: You have walked beside the load since you could stand. (Example, not official.)
  level: 1
  grants: {Stride: 1 + Level}
  passive:
    - {modifies: Overexertion, add: Level}
  actions:
    - name: Walk It Off
      cost: {Stride: 1, Minor Actions: 1}
      does:
        - {clear: Fatigued, stacks: 1}
        - {restore: 1, pool: Energy}
