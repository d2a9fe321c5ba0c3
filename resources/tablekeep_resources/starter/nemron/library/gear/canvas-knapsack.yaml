# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Canvas knapsack
  text: Company issue, with the number picked off. (Example, not official.)
  tags: [Container]
  price: 6 Silver
