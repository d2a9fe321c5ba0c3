# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Storm jar
  text: Foil, glass and last night's lightning. (Example, not official.)
  actions:
    - name: Discharge
      cost: {AP: 1}
      uses: 1
      per: session
      does:
        - {restore: 3, pool: Energy}
        - {damage: 1, type: Electric}
  price: 45 Gold
