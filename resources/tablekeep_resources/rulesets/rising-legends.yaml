# Rising Legends, by Grinning Demon Games. Unofficial: docs/rules.md says which parts are our defaults.
format: 1
name: rising-legends
title: Rising Legends
round_seconds: 5
base_difficulty: 6
units: feet

mechanics: [tiers, luck, closing_turn, exertion, injury]

words: {gm: Soulweaver, dc: DL, initiative: Priority, points: advancement points, tiers: Skills,
        tenth: N}

roles:
  initiative: [Zeal]
  attack: [Martial]
  defense: [Elude]
  stamina: Endure
  physical: [Might, Finesse]
  health: Grit
  luck: Zeal
  luck_pool: Luck
  movement: Movement
  overexertion: Overexertion
  bulk_limit: Bulk Limit
  severe_threshold: Severe Threshold
  wounded: Wounded
  energy: Energy
  usual_damage: Body
  fatigued: Fatigued
  exhausted: Exhausted
  unconscious: Unconscious
  dead: Dead

costs:
  attack: {Major Action: 1}

currency: {Souls: 100, Shards: 1}

creation: {tier_increases: 12, greatest_tier: 3}

tiers:
  Athletics: {group: Might}
  Endure: {group: Might}
  Martial: {group: Might}
  Elude: {group: Finesse}
  Nimble: {group: Finesse}
  Tools: {group: Finesse}
  Guile: {group: Charisma}
  Poise: {group: Charisma}
  Zeal: {group: Charisma}
  Magic: {group: Wit}
  Nature: {group: Wit}
  Observe: {group: Wit}

pools:
  Grit:
    total: Might + (Charisma + Finesse) / 2 + Might * max(size - 1, 0)
    colour: red
    overflow: Energy
  Energy: {total: 2 * (Endure + Zeal + Magic), colour: blue, penalty: Fatigued, overspend: true}
  Resolve:
    total: Charisma + Wit
    colour: violet
    penalty: Fatigued
    ruling: Resolve is gone. The only action left is a Zeal roll at DL 12, which costs a Minor Action.
  Luck: {total: Training Limit, refills: session, colour: green}
  Movement: {total: 5, refills: turn}
  Overexertion: {total: 2 + Endure, colour: amber}
  Major Action: {total: 1, refills: turn}
  Minor Actions: {total: 1 + (Observe + Zeal) / 2, refills: turn}

values:
  Bulk Limit:
    formula: 3 * Might * 1.5 ^ max(size, 0) * 0.75 ^ max(-size, 0)
    rounded: false
  Severe Threshold: {formula: Endure + Nature + size}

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
  Bashing: {armour: true, physical: true}
  Air: {armour: true}
  Earth: {armour: true}
  Fire: {armour: true}
  Water: {armour: true}
  Radiant: {armour: true}
  Necrotic: {armour: true}
  Gravity: {armour: true}
  Space: {armour: true}
  Umbral: {armour: true}
  Time: {armour: true}
  Mind: {pool: Resolve}
  Psychic: {pool: Resolve}
  Spirit: {pool: Resolve}
  Neural: {pool: Energy}

conditions:
  Fatigued:
    text: Comes off every roll. It counts on from Exhausted, and a rest clears it.
    tiring: true
    floor: Exhausted
  Exhausted:
    text: Rolls lose at least this much, and Fatigued counts on from it. A rest clears 1.
    tiring: true
    fatal_fumble: 12
  Unconscious:
    text: Cannot act, and defends with a result of 0.
    stacks: false
    brings: {Fatigued: 1, Unaware: 3}
  Dead:
    text: As Unconscious, until the Soulweaver clears it. The effects that it made end.
    stacks: false
    ends_effects: true
  Wounded: {text: One for each Injury past the Severe Threshold.}
  Unaware: {text: Gained on falling Unconscious.}
  Blind: {defense: [Nature], hinders: [sight], text: Its Tier comes off rolls that rely on sight.}
  Deaf: {defense: [Nature], hinders: [hearing], text: Its Tier comes off rolls that rely on hearing.}
  Anosmatic: {defense: [Nature], hinders: [smell], text: Its Tier comes off rolls that rely on smell.}
  Mute: {defense: [Nature], hinders: [speech], text: Its Tier comes off rolls that need speech.}
  Clumsy:
    text: Half its Tier comes off physical attack rolls.
    defense: [Nimble]
    amount: Tier / 2
    hinders: [attack, physical]
  Stiff:
    text: Its Tier comes off mobility rolls.
    defense: [Nimble]
    hinders: [mobility]
  Dazzled:
    text: Half its Tier comes off manifest rolls.
    defense: [Endure]
    amount: Tier / 2
    hinders: [manifest]
  Unsteady:
    text: Half its Tier comes off defense against physical attacks.
    defense: [Endure]
    amount: Tier / 2
    hinders: [defense, against-physical]
  Weak:
    text: Half its Tier comes off the damage of physical attacks.
    defense: [Endure]
    amount: Tier / 2
    weakens: true
  Trauma:
    text: Each failed defense costs half its Tier in Energy. Regaining Grit lowers it by as much.
    eased_by_healing: true
    defense: [Endure]
    amount: Tier / 2
    drains_on_failure: Energy
  Sickened:
    text: Each turn starts with half its Tier fewer Minor Actions.
    defense: [Endure]
    amount: Tier / 2
    drains_on_turn: Minor Actions
  Slow:
    text: Each turn starts with half its Tier less Movement.
    defense: [Zeal]
    amount: Tier / 2
    drains_on_turn: Movement
  Burning:
    text: Half its Tier in Heat damage each round. Failing its d12 by 3 or more adds a Tier.
    defense: [1d12]
    worsens: 3
    passive: [{damage: Tier / 2, type: Heat}]
  Encumbered:
    text: Its Tier comes off physical attacks, defense against them, and mobility rolls.
    passive:
      - {modifies: physical attack rolls, add: -Tier}
      - {modifies: physical defense rolls, add: -Tier}
      - {modifies: mobility rolls, add: -Tier}
