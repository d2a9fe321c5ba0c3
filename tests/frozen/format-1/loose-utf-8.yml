---
# Every loose spelling that format 1 accepts.
NAME: No
Player: 007
Ruleset: Combined
Training Limit: 02
Defence: Agility
Attributes:
    " power ": 4 + 2
    AGILITY: d8
    focus: "D12+1"
skills:
domains: ~
conditions: [crippled]
pools:
    ap: {used: 1}
gear:
- Rope
- &coat {name: Zoë's coat, Armor: 1, bulk: .5, wielded: Yes}
-   <<: *coat
    name: 1:30
abilities:
    name: Ward
    lock: {options: [Heat, Cold], chosen: heat}
notes: >-
    café
    au lait
...