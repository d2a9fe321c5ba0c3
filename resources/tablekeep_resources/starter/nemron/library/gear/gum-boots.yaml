# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Gum boots
  text: The engine crew will not go near a wet floor without them. (Example, not official.)
  passive:
    - {resist: Electric, by: 3}
  price: 3 Gold
