format: 1
name: Harbour rules
title: The harbour game
extends: combined
mechanics: [nodes, tiers, luck, casting, upkeep, armour]
round_seconds: 6
base_difficulty: 4
units: feet
options:
  drama_die: 12
  boons: flat
  meeting_dc: fails
  medium: low
  armour: total
  casting_time: false
  action_costs: false
  exertion_clocks: false
  heavy_armour: true
  upkeep_limit: rank + 1
words: {gm: Harbourmaster, dc: Mark}
roles: {initiative: [Hunch], luck: Fortune}
costs: {attack: {AP: 2}}
creation: {skills: 9, points: 8}
attributes: {Hunch: Spirit}
skills:
  Sailing: {specialised: true, tags: [mobility]}
  Accounting: none
tiers: {Fortune: {group: Fate}}
pools:
  Grit: 8 + Power
  Nerve: {total: 2 * Hunch + Fate, refills: session, colour: green, aliases: [NV], penalty: Shaken}
values:
  Reach: {formula: Power / 2, rounded: false}
damage_types:
  Dread: {pool: Nerve}
conditions:
  Shaken: {text: Comes off attack rolls., hinders: [attack], decays: true}
frames:
  Selkie: {least: 1, greatest: 3, attributes: {Power: {least: 0, greatest: 1}}}
