# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Smelter's apron
  text: Scorched all over, and none of it went through. (Example, not official.)
  armour: 1
  passive:
    - {resist: Heat, by: 2}
  price: 4 Gold
