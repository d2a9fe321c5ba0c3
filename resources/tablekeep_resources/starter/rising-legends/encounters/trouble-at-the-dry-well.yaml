# An example written for Tablekeep, not official game content.
format: 1
name: Trouble at the dry well
creatures:
  - {sheet: bestiary/dune-bandit.yaml, count: 2}
  - {sheet: bestiary/salt-jackal.yaml, count: 3, shared: true}
  - {sheet: bestiary/glassback-scorpion.yaml, hidden: true}
notes: |
  The party arrives after an hour of hard travel. Set the Environment Heat to Tier 2.
  Reveal the scorpion on the Soulweaver's turn in round 2.

  An example written for Tablekeep, not official game content.
