# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Mud pattens
  text: Boards for the feet, with no dignity at all. (Example, not official.)
  bulk: 1
  passive:
    - {resist: Slow, by: 2}
  price: 6 Silver
