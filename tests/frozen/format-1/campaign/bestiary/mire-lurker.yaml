# An example written for Tablekeep, not official game content.
format: 1
ruleset: "../house-rules.yaml"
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
    damage: 1
    type: Toxic
    duration: 3
    effects:
      - {modifies: Sickened, add: 2}
gear:
  - {name: Long arms, rank: 1, roll: [Power, Grappling], damage: 2, type: Crushing, wielded: true}
  - {name: Caked mud, armour: 2}
notes: |
  Grapples one victim and sinks with them: have the victim hold their breath.

  An example written for Tablekeep, not official game content.
