# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Obsidian heads
  text: Each one shatters in the wound. (Example, not official.)
  bulk: 0.1
  count: 4
  consumable: true
  actions:
    - name: Fit
      cost: {Minor Actions: 1}
      turns: 1
      effects:
        - {modifies: Bow damage, add: 2, once: true}
  price: 40 Shards
