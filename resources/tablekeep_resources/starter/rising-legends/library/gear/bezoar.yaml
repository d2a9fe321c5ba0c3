# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Bezoar
  text: Do not ask which end of the goat. (Example, not official.)
  consumable: true
  actions:
    - name: Swallow
      cost: {Minor Actions: 1}
      duration: 1 hour
      does:
        - {clear: Sickened}
      effects:
        - {resist: Toxic, by: all}
  price: 9 Souls
