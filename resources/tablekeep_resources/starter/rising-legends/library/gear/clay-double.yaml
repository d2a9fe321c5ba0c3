# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Clay double
  text: A doll with your face, which cracks so that you do not. (Example, not official.)
  bulk: 0.5
  consumable: true
  actions:
    - name: Crack
      when: falls
      does:
        - {restore: 3}
  price: 22 Souls
