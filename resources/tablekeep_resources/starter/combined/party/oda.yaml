# An example written for Tablekeep, not official game content.
format: 1
ruleset: combined
name: Oda
training_limit: 2
xp: 3
frame: Plain
attributes: {Power: 2, Agility: 2, Constitution: 2, Intellect: 1, Awareness: 1, Willpower: 3, Control: 2, Focus: 2}
skills: {Brawling: 2, First Aid: 2, Inspiration: 2, Swimming: 2, Music: 1}
domains: {Song: 2}
tiers: {Zeal: 2}
abilities:
  - name: Rowing Song
    text: A beat that tired legs follow by themselves.
    cost: {Energy: 1, Minor Actions: 1}
    roll: [Willpower, Song]
    dc: 4
    body_parts: [voice]
    target: other
    duration: 3
    upkeep: Willpower
    effects:
      - {modifies: Movement, add: 1 + Level}
      - {modifies: mobility rolls, add: 1}
  - name: Dirge
    cost: {Energy: 3, Major Action: 1}
    roll: [Control, Song]
    defense: [Willpower]
    body_parts: [voice]
    target: other
    damage: 2 + Level
    type: Psychic
  - name: Homeward Song
    cost: {Energy: 1, Major Action: 1}
    body_parts: [voice]
    target: other
    does:
      - {heal: Level + Willpower}
gear:
  - {name: Boathook, rank: 1, roll: [Power, Brawling], damage: 1, type: Piercing, bulk: 3, wielded: true}
  - {name: Belaying pin, rank: 0, roll: [Power, Brawling], type: Crushing, bulk: 1, wielded: true}
  - {name: Quilted jack, armour: 1, bulk: 4}
  - {name: Wicker creel, tags: [Container], bulk: 1, price: 8 Silver}
  - {name: Tarred rope, bulk: 1, price: 5 Silver, in: Wicker creel}
  - name: Willow draught
    bulk: 0.5
    count: 2
    price: 3 Gold
    in: Wicker creel
    consumable: true
    actions:
      - {name: Drink, cost: {Minor Actions: 1}, does: [{heal: 1d4 + 2}]}
purse: {Gold: 4, Silver: 12, Copper: 35}
story:
  Background: |
    Third of her family to pole the ferry at **Withy End**, and the first to leave it.
  Bonds: |
    - Owes Quill a boat.
    - Will not cross water without singing to it first.
  Journal: |
    ### The first evening
    Took three strangers over the causeway. Somebody had moved the marker posts.
notes: |
  Poles the ferry. Fights with something in each hand, so she has an off-hand action.

  An example written for Tablekeep, not official game content.
portrait: iVBORw0KGgoAAAANSUhEUgAAAIAAAACACAMAAAD04JH5AAAAKlBMVEWbzsWkzcGwmmKsu6O3hzvKnVrrwJzQxao1MzBOb3/Iki5mlZ8vXXw1YX5QrqybAAACZUlEQVR42u2Z4XKDIBCEFbQG0fd/3WriNKgIJ9xymZT9idPsxy5cMrZpqqqqqqqqqqqqstQq1Ur6626RFvaXI2hVt0mmBt05Eghh51+e4B2/TA2686hgCF7/cgTn+MvWoLuACoQQ9McTXMdfpgYdsweHQPLHEcTjx9ZA3D4shFv+/AT0+DE13Nw+ewhJ/nwE9+PnrSFx+2whZPnnE6THz1ND5vazQ2DxTyfIjz+vBqbtJ4fA6p9AoNVZPVmeP+YYiz9kMZh51NIBML8LxQEGOsBQAdAA6vFQe8v9ChpgcTsQHFaKABgXwAgASCawbngXwHHlS2+B+CQUB6B3gGngAwDIHcDe0lABUP7UDlANkDsAvqUiRdCPOABSBOOoRCPox3EEvqyMEyz+yAiiJYxPAc9hhKB/AfQ4gDDB5g+NIETw5w+N4Jrg7Q+9CAuB9y4Mrj+0A38IbaNdAGgHje+LcVncRQD+B5YXQBfswAuwiwA4Da8BdLlD4Ado3Q4kABpV7BBcAOh/D9AUuwanYbz9FO7LAFirjwDa2vWJQgNYa820aD4CzOuqsaYDDoLN+6XjCwrnyQbBDGDNPO1knGMwmOnwsOMFOLk/W7B6k/U8nQzfGfB+PkGzFbVnQsixZ0DItc9FsPn2q5IJGLa/hSAWf04NTPEn18Dsf5uA3f8mAcD/FgHE/w4B4/l3Rb6NJt/LLyNawCpaCaACVpFKAAZAiwDpP03CAVAiwPrHIwAHEI8AeAVeil0EtH+sA3gDsQ5gU/it8DzG+4c7KNBAuANxgAJH4AMAQqcQPoZWhUZRCf/gNRAA+AWKXs6M6vAYQwAAAABJRU5ErkJggg==
