# Grit 7. Fixed-mediums: Power 3, Agility 4, Awareness 4
name: Rat
kind: simple
attributes: {Power: 0, Constitution: 0}
