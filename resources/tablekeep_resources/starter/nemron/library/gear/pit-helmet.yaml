# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Pit helmet
  text: Boiled felt, with a stub of candle on the brim. (Example, not official.)
  passive:
    - {resist: Crushing, by: 1}
  price: 2 Gold
