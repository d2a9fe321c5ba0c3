# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Widow's locket
  text: The hair inside is not from anyone you know. (Example, not official.)
  passive:
    - {resist: Spirit, by: 1}
    - {when: rests, does: [{clear: Exhausted, stacks: 1}]}
  price: 20 Gold
