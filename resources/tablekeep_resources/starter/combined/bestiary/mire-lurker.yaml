# An example written for Tablekeep, not official game content.
format: 1
ruleset: combined
name: Mire lurker
kind: npc
size: 2
attributes: {Power: 4, Agility: 1, Constitution: 4, Intellect: 0, Awareness: 2, Focus: 1}
skills: {Grappling: 3, Swimming: 3, Stealth: 2}
abilities:
  - name: Foul Breath
    cost: {Energy: 2, Major Action: 1}
    roll: [Constitution]
    defense: [Constitution]
    body_parts: [mouth]
    target: other
    area: 4 m cone
    damage: Level
    type: Toxic
    does:
      - {give: Sickened, stacks: 1 + Level, rounds: 3}
  - name: Bog Flesh
    text: Sodden, and no stranger to poison.
    passive:
      - {resist: Toxic, by: all}
      - {resist: Cold, by: -1}
gear:
  - {name: Long arms, rank: 1, roll: [Power, Grappling], damage: 2, type: Crushing, wielded: true}
  - {name: Caked mud, armour: 2}
notes: |
  Grapples one victim and sinks with them: have the victim hold their breath.

  An example written for Tablekeep, not official game content.
