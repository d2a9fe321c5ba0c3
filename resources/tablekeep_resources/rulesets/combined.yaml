# Tablekeep's blend of Nemron RPG and Rising Legends on one sheet. Not a published game.
format: 1
name: combined
title: Combined
round_seconds: 4
base_difficulty: 3
units: metres

mechanics: [nodes, tiers, luck, casting, upkeep, exertion, counter, distraction, grappling,
            shooting, dual_wielding, armour, suffocation]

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
  health: Grit
  luck: Zeal
  luck_pool: Luck
  movement: Movement
  overexertion: Overexertion
  bulk_limit: Bulk Limit
  stamina: Constitution
  energy: Energy
  usual_damage: Body
  fatigued: Fatigued
  exhausted: Exhausted
  unconscious: Unconscious
  dead: Dead

costs:
  attack: {Major Action: 1}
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

tiers:
  Zeal: {}

pools:
  Grit: {total: 6 + Power + Agility + Constitution, colour: red, overflow: Energy}
  Energy: {total: 2 + Constitution + Willpower + Focus, colour: blue, while_empty: Exhausted}
  Resolve:
    total: 4 + Intellect + Willpower + Control
    colour: violet
    penalty: Fatigued
    ruling: Resolve is gone. The GM says what that means.
  Luck: {total: Training Limit, refills: session, colour: green}
  Movement: {total: 5, refills: turn}
  Overexertion: {total: 2 + Constitution, colour: amber}
  Major Action: {total: 1, refills: turn}
  Minor Actions: {total: 1 + (Awareness + Zeal) / 2, refills: turn, aliases: [AP]}

values:
  Bulk Limit: {formula: 3 * (Power + Agility + Constitution)}

damage_types:
  Body: {pool: Grit, armour: true, physical: true}
  Acoustic: {pool: Grit, armour: true}
  Ballistic: {pool: Grit, armour: true, physical: true}
  Cold: {pool: Grit, armour: true}
  Corrosive: {pool: Grit, armour: true}
  Crushing: {pool: Grit, armour: true, physical: true}
  Electric: {pool: Grit, armour: true}
  Heat: {pool: Grit, armour: true}
  Holy: {pool: Grit, armour: true}
  Kinetic: {pool: Grit, armour: true, physical: true}
  Piercing: {pool: Grit, armour: true, physical: true}
  Slashing: {pool: Grit, armour: true, physical: true}
  Toxic: {pool: Grit, armour: true}
  Mind: {pool: Resolve}
  Psychic: {pool: Resolve}
  Spirit: {pool: Resolve}
  Neural: {pool: Energy}

conditions:
  Fatigued: {tiring: true, text: Rolls lose the higher of Fatigued and Exhausted. A rest clears it.}
  Exhausted: {tiring: true, text: Rolls lose the higher of Fatigued and Exhausted. A rest clears 1.}
  Unconscious: {stacks: false, text: "Cannot act, and defends with a result of 0."}
  Dead: {stacks: false, text: "As Unconscious, until the GM clears it."}
  Grappled: {stacks: false, text: "A greater penalty on Body rolls outside the grapple, a lesser one on Mind and Spirit rolls."}
  Distracted: {stacks: false, text: A lesser penalty on the next attack this turn.}
  Point Blank: {stacks: false, text: Shoots at arm's length with no penalty.}
  Crippled: {opposite: Mobility, text: Cancels Mobility one for one.}
  Mobility: {opposite: Crippled, text: Cancels Crippled one for one.}
  Blind: {defense: [Constitution], hinders: [sight], text: Its Tier comes off rolls that rely on sight.}
  Deaf: {defense: [Constitution], hinders: [hearing], text: Its Tier comes off rolls that rely on hearing.}
  Anosmatic: {defense: [Constitution], hinders: [smell], text: Its Tier comes off rolls that rely on smell.}
  Mute: {defense: [Constitution], hinders: [speech], text: Its Tier comes off rolls that need speech.}
  Clumsy:
    text: Half its Tier comes off physical attack rolls.
    defense: [Agility]
    amount: Tier / 2
    hinders: [attack, physical]
  Stiff:
    text: Its Tier comes off mobility rolls.
    defense: [Agility]
    hinders: [mobility]
  Dazzled:
    text: Half its Tier comes off manifest rolls.
    defense: [Constitution]
    amount: Tier / 2
    hinders: [manifest]
  Unsteady:
    text: Half its Tier comes off defense against physical attacks.
    defense: [Constitution]
    amount: Tier / 2
    hinders: [defense, against-physical]
  Weak:
    text: Half its Tier comes off the damage of physical attacks.
    defense: [Constitution]
    amount: Tier / 2
    weakens: true
  Trauma:
    text: Each failed defense costs half its Tier in Energy. Regaining Grit lowers it by as much.
    eased_by_healing: true
    defense: [Constitution]
    amount: Tier / 2
    drains_on_failure: Energy
  Sickened:
    text: Each turn starts with half its Tier fewer Minor Actions.
    defense: [Constitution]
    amount: Tier / 2
    drains_on_turn: Minor Actions
  Slow:
    text: Each turn starts with half its Tier less Movement.
    defense: [Zeal]
    amount: Tier / 2
    drains_on_turn: Movement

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
