format: 1
name: Frozen fen
ruleset: house-rules.yaml
