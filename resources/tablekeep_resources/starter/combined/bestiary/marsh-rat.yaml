# An example written for Tablekeep, not official game content.
format: 1
ruleset: combined
name: Marsh rat
kind: simple
size: -2
attributes: {Power: 0, Agility: 2, Constitution: 0}
pools:
  Grit: {total: 3}
gear:
  - name: Teeth
    rank: 0
    roll: [Agility]
    type: Piercing
    wielded: true
    does:
      - {give: Sickened, if: Margin >= 3}
notes: |
  A simple enemy: it throws no dice, so a dozen cost no time. A deep bite festers.

  An example written for Tablekeep, not official game content.
