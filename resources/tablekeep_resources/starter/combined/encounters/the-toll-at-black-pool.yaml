# An example written for Tablekeep, not official game content.
format: 1
name: The toll at Black Pool
creatures:
  - {sheet: bestiary/corvin-tull.yaml}
  - {sheet: bestiary/fen-raider.yaml}
  - {sheet: bestiary/marsh-rat.yaml, count: 5, shared: true, arrives: 2}
  - {sheet: bestiary/mire-lurker.yaml, arrives: 4}
environments: {Mist: 1}
loot:
  gear: [Drowned bell, Willow draught]
  purse: {Gold: 9, Silver: 6}
xp: 2
notes: |
  Corvin stays in his boat until the rats come. The lurker goes for whoever is in the water.

  An example written for Tablekeep, not official game content.
