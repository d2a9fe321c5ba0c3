# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Bonesetter's box
  text: Splints, myrrh and a strap to bite on. (Example, not official.)
  bulk: 2
  actions:
    - name: Treat
      cost: {Major Action: 1}
      uses: 2
      target: other
      range: touch
      does:
        - {heal: 1 + Tools}
        - {clear: Ailment, stacks: 1}
  price: 10 Souls
