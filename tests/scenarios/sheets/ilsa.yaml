# Body 6, Mind 8, Spirit 10, Energy 8, AP 3
ruleset: nemron
name: Ilsa
attributes: {Power: 4+1, Agility: 2, Constitution: 1, Willpower: 2, Control: 2, Focus: 3}
skills: {Grappling: 1, Archery: 2, Contortion: 2}
domains: {Fire: 1}
abilities:
  - {name: Flame Strike, cost: {Energy: 2, AP: 1}, target: other, roll: [Control, Fire],
     defense: [Agility], damage: 2, type: Heat}
  - {name: Frost Ray, cost: {Energy: 1, AP: 1}, target: other, duration: 1, upkeep: Focus,
     effects: [{modifies: Agility rolls, add: -1}]}
  - {name: Iron Will, cost: {Energy: 1}, upkeep: Willpower}
gear:
  - {name: Bow, rank: 0, roll: [Agility, Archery], range: 40m, damage: 1, type: Piercing}
  - {name: Jerkin, armour: 1}
