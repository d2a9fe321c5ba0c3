# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Carapace buckler
  text: Light, glassy and hard to look at. (Example, not official.)
  bulk: 2
  actions:
    - name: Catch the Blow
      when: is attacked
      cost: {Minor Actions: 1}
      effects:
        - {modifies: defense rolls, add: 1, once: true}
  price: 4 Souls
