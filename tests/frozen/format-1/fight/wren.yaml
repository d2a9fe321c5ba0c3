format: 1
ruleset: house.yaml
name: Wren
attributes: {Control: 3, Focus: 2}
pools:
  Energy: {used: 1}
abilities:
  - name: Chill
    cost: {Energy: 1}
    target: other
    duration: 3
    upkeep: Focus
    effects:
      - {modifies: Movement, add: -2}
  - name: Spark
    cost: {Energy: 2}
    target: other
    damage: 2
