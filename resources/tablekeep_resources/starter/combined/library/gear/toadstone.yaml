# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Toadstone
  text: It sweats when there is poison about. (Example, not official.)
  passive:
    - {resist: Toxic, by: 2}
    - {resist: Sickened, by: 1}
  price: 30 Gold
