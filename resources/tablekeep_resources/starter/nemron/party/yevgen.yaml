# An example written for Tablekeep, not official game content.
format: 1
ruleset: nemron
name: Yevgen
xp: 3
frame: Plain
attributes: {Power: 1, Agility: 1, Constitution: 1, Intellect: 2, Awareness: 1, Willpower: 2, Control: 3, Focus: 2}
skills: {Geology: 2, History: 1, Investigation: 1, Chemistry: 1, Insight: 1, Crafting: 1, Persuasion: 1}
domains: {Stone: 2, Lightning: 1}
abilities:
  - name: Arc
    tags: [Working]
    text: Slow to gather, and worth the wait.
    cost: {Energy: 3, AP: 2}
    roll: [Control, Lightning]
    defense: [Agility]
    body_parts: [both hands]
    target: other
    damage: 2 + Level
    type: Electric
  - name: Stone Grip
    tags: [Working]
    cost: {Energy: 1, AP: 1}
    roll: [Control, Stone]
    defense: [Power]
    target: other
    duration: 2
    upkeep: Focus
    effects:
      - {modifies: Crippled, add: 1 + Level}
      - {modifies: Agility rolls, add: -Level}
  - name: First Lesson
    text: What a teacher begins with is never unlearned.
    lock:
      options:
        Patience: [{modifies: Energy, add: 2}]
        Nerve: [{modifies: Mind, add: 2}]
      chosen: [Patience]
gear:
  - {name: Rock hammer, rank: 0, roll: [Power], damage: 1, type: Crushing, wielded: true}
purse: {Gold: 5, Silver: 16}
notes: |
  A surveyor who asks the rock, and sometimes gets an answer.

  An example written for Tablekeep, not official game content.
