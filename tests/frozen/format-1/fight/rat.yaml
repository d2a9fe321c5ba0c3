format: 1
ruleset: house.yaml
name: Rat
kind: npc
