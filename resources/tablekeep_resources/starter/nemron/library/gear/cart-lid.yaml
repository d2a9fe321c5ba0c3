# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Cart lid
  text: A handle has been riveted to the wrong side. (Example, not official.)
  actions:
    - name: Raise
      when: is attacked
      cost: {AP: 1}
      uses: 2
      per: fight
      duration: 1
      effects:
        - {shield: 2}
  price: 8 Silver
