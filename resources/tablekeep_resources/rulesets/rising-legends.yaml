# Rising Legends, by Grinning Demon Games. Unofficial: docs/rules.md says which parts are our defaults.
format: 1
name: rising-legends
title: Rising Legends
round_seconds: 5
base_difficulty: 6
units: feet

mechanics: [tiers, luck, closing_turn, exertion, injury]

words: {gm: Soulweaver, dc: DL, initiative: Priority, points: advancement points, tiers: Skills}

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
    ruling: Resolve is gone. A Major Action now first needs a Zeal roll at DL 12.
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
  Body: {pool: Grit}
  Acoustic: {pool: Grit}
  Ballistic: {pool: Grit}
  Cold: {pool: Grit}
  Corrosive: {pool: Grit}
  Crushing: {pool: Grit}
  Electric: {pool: Grit}
  Heat: {pool: Grit}
  Holy: {pool: Grit}
  Kinetic: {pool: Grit}
  Piercing: {pool: Grit}
  Slashing: {pool: Grit}
  Toxic: {pool: Grit}
  Mind: {pool: Resolve}
  Psychic: {pool: Resolve}
  Spirit: {pool: Resolve}
  Neural: {pool: Energy}

conditions:
  Fatigued: {tiring: true, text: Rolls lose the higher of Fatigued and Exhausted. A rest clears it.}
  Exhausted: {tiring: true, text: Rolls lose the higher of Fatigued and Exhausted. A rest clears 1.}
  Unconscious:
    text: Cannot act, and defends with a result of 0.
    stacks: false
    brings: {Fatigued: 1, Unaware: 3}
  Dead: {stacks: false, text: "As Unconscious, until the Soulweaver clears it."}
  Wounded: {text: One for each Injury past the Severe Threshold.}
  Unaware: {text: Gained on falling Unconscious.}
  Blind: {defense: [Nature], text: Cannot see.}
  Deaf: {defense: [Nature], text: Cannot hear.}
  Anosmatic: {defense: [Nature], text: Cannot smell.}
  Mute: {defense: [Nature], text: Cannot speak.}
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
    text: Each failed defense costs half its Tier in Energy.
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
