# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Caged finch
  text: Worry when it stops singing. (Example, not official.)
  passive:
    - {modifies: initiative rolls, boon: lesser}
  price: 5 Silver
