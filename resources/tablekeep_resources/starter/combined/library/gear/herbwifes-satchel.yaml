# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Herbwife's satchel
  text: Restock it from any ditch, given an evening. (Example, not official.)
  bulk: 2
  passive:
    - {modifies: First Aid rolls, add: 1}
  actions:
    - name: Bandage
      cost: {Major Action: 1}
      uses: 2
      target: other
      range: touch
      does:
        - {heal: 2 + First Aid}
  price: 10 Gold
