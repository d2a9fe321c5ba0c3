# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Storm lantern
  text: Its beam cuts a lane through the murk. (Example, not official.)
  bulk: 1
  actions:
    - name: Unshutter
      cost: {Minor Actions: 1}
      uses: 2
      does:
        - {environment: Fog, tiers: -2}
  price: 3 Gold
