# Body 8, Mind 6, Spirit 6, Energy 6, AP 3
ruleset: nemron
name: Thug
kind: npc
attributes: {Power: 2, Constitution: 2}
gear:
  - {name: Club, rank: 0, roll: [Power], damage: 1, type: Crushing, wielded: true}
  - {name: Knife, rank: 0, roll: [Agility], type: Piercing, wielded: true}
