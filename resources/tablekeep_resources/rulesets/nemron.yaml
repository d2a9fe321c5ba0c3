# Nemron RPG, by Andre Engelbrecht. Unofficial: docs/rules.md says which parts are our defaults.
format: 1
name: nemron
title: Nemron RPG
round_seconds: 4
units: metres

mechanics: [nodes, casting, upkeep, counter, distraction, grappling, shooting, dual_wielding,
            armour, suffocation]

roles:
  initiative: [Awareness]
  attack: [Power]
  defense: [Agility]
  upkeep: [Constitution, Willpower, Focus]
  breath: Constitution
  distraction: Control
  distraction_defense: Focus
  armour_strength: Power
  body: Body
  physical: [Body]
  grappled: Grappled
  distracted: Distracted
  point_blank: Point Blank
  suffocation_damage: Spirit
  health: Body
  energy: Energy
  usual_damage: Body
  fatigued: Fatigued
  exhausted: Exhausted
  unconscious: Unconscious
  dead: Dead

costs:
  attack: {AP: 2}
  counter: {AP: 1}
  distract: {AP: 1}
  refresh: {AP: 1}

currency: {Gold: 100, Silver: 10, Copper: 1}

creation: {skills: 7, points: 5}

frames:
  Plain: {least: 1, greatest: 2, text: Every attribute starts at 1 and may reach 2.}

attributes:
  Power: {line: Body}
  Agility: {line: Body}
  Constitution: {line: Body}
  Intellect: {line: Mind}
  Awareness: {line: Mind}
  Willpower: {line: Mind}
  Control: {line: Spirit}
  Focus: {line: Spirit}

pools:
  Body: {total: 4 + 2 * Constitution, colour: red}
  Mind:
    total: 4 + 2 * Willpower
    colour: violet
    also_called: [Stress]
    ruling: Mind is gone. The GM says what that means.
  Spirit:
    total: 4 + 2 * Focus
    colour: green
    ruling: Spirit is gone. The GM says what that means.
  Energy: {total: 2 + Constitution + Willpower + Focus, colour: blue, while_empty: Exhausted}
  AP: {total: 3, refills: turn}

damage_types:
  Body: {pool: Body, armour: true, physical: true}
  Acoustic: {pool: Body, armour: true}
  Ballistic: {pool: Body, armour: true, physical: true}
  Cold: {pool: Body, armour: true}
  Corrosive: {pool: Body, armour: true}
  Crushing: {pool: Body, armour: true, physical: true}
  Electric: {pool: Body, armour: true}
  Heat: {pool: Body, armour: true}
  Holy: {pool: Body, armour: true}
  Kinetic: {pool: Body, armour: true, physical: true}
  Piercing: {pool: Body, armour: true, physical: true}
  Slashing: {pool: Body, armour: true, physical: true}
  Toxic: {pool: Body, armour: true}
  Mind: {pool: Mind}
  Psychic: {pool: Mind}
  Spirit: {pool: Spirit}
  Neural: {pool: Energy}

conditions:
  Fatigued: {text: A rest clears it.}
  Exhausted: {text: A rest clears 1.}
  Unconscious: {stacks: false, text: "Cannot act, and defends with a result of 0."}
  Dead: {stacks: false, text: "As Unconscious, until the GM clears it."}
  Grappled: {stacks: false, text: "A greater penalty on Body rolls outside the grapple, a lesser one on Mind and Spirit rolls."}
  Distracted: {stacks: false, text: A lesser penalty on the next attack this turn.}
  Point Blank: {stacks: false, text: Shoots at arm's length with no penalty.}
  Crippled: {opposite: Mobility, text: Cancels Mobility one for one.}
  Mobility: {opposite: Crippled, decays: true, text: Cancels Crippled one for one. Loses 1 each round.}

skills:
  Accounting: {specialised: true}
  Acrobatics: {tags: [mobility]}
  Animal Handling: {}
  Archery: {}
  Architecture: {specialised: true}
  Astronomy: {specialised: true}
  Balance: {tags: [mobility]}
  Biology: {specialised: true}
  Botany: {specialised: true}
  Brawling: {}
  Carpentry: {}
  Chemistry: {specialised: true}
  Climbing: {tags: [mobility]}
  Command: {}
  Construction: {}
  Contortion: {}
  Crafting: {}
  Creative Writing: {}
  Cryptography: {specialised: true}
  Dance: {}
  Deception: {}
  Disguise: {}
  Drama: {}
  Driving: {}
  Drone Operations: {}
  Economics: {specialised: true}
  Electrician: {specialised: true}
  Engineering: {specialised: true}
  Firearms: {}
  First Aid: {}
  Foraging: {}
  Geology: {specialised: true}
  Graphic Design: {}
  Grappling: {tags: [grappling]}
  History: {specialised: true}
  Insight: {}
  Inspiration: {}
  Intimidation: {}
  Investigation: {}
  Kinetics: {specialised: true}
  Law: {specialised: true}
  Lipreading: {specialised: true}
  Literature: {specialised: true}
  Medicine: {specialised: true}
  Metalworking: {}
  Music: {}
  Painting: {}
  Persuasion: {}
  Physics: {specialised: true}
  Piloting: {specialised: true}
  Plumbing: {}
  Psychiatry: {specialised: true}
  Running: {tags: [mobility]}
  Sensors: {}
  Sleight of Hand: {}
  Spears: {}
  Stealth: {}
  Structural Engineering: {specialised: true}
  Survival: {}
  Swimming: {tags: [mobility]}
  Swords: {}
  Systems Engineering: {specialised: true}
  Tactics: {}
  Tracking: {}
  Trapping: {}
  Wrestling: {}
