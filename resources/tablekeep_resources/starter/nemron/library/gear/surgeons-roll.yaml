# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Surgeon's roll
  text: The saw is mostly there to encourage recovery. (Example, not official.)
  passive:
    - {modifies: First Aid rolls, dice: 1}
  actions:
    - name: Stitch
      cost: {AP: 3}
      uses: 2
      target: other
      range: touch
      does:
        - {heal: 1 + Intellect}
  price: 12 Gold
