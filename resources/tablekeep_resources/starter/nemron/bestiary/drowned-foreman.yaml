# An example written for Tablekeep, not official game content.
format: 1
ruleset: nemron
name: Drowned foreman
kind: npc
attributes: {Power: 4+1, Agility: 0, Constitution: 4, Willpower: 3, Control: 2, Focus: 2}
skills: {Grappling: 3, Swimming: 2}
abilities:
  - name: Roll Call
    text: He reads out the names of the lost shift, and then yours.
    cost: {Energy: 2, AP: 2}
    roll: [Willpower]
    defense: [Willpower]
    body_parts: [voice]
    target: other
    damage: Level
    type: Spirit
    duration: 2
    upkeep: Willpower
    effects:
      - {damage: Level, type: Psychic}
  - name: Waterlogged
    text: Black water runs out of every wound.
    passive:
      - {resist: Heat, by: 2}
      - {resist: Electric, by: -2}
      - {when: falls, does: [{environment: Floodwater}]}
gear:
  - {name: Chain, rank: 1, roll: [Power, Grappling], damage: 1, type: Crushing, wielded: true}
  - {name: Lime crust, armour: 2}
notes: |
  Grapples, then walks back into the flooded shaft. Count his victim's air.

  An example written for Tablekeep, not official game content.
