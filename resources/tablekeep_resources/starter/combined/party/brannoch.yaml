# An example written for Tablekeep, not official game content.
format: 1
ruleset: combined
name: Brannoch
training_limit: 2
xp: 3
frame: Plain
attributes: {Power: 4+1, Agility: 1, Constitution: 3, Intellect: 1, Awareness: 2, Willpower: 2, Control: 1, Focus: 1}
skills: {Swords: 3, Grappling: 2, Intimidation: 1, Swimming: 1, Command: 1, Survival: 1}
tiers: {Zeal: 2}
abilities:
  - name: Hold the Line
    text: Plants both feet and lets the scales take the worst of it.
    cost: {Energy: 1}
    duration: 2
    upkeep: Constitution
    effects:
      - {modifies: Armour, add: Level}
  - name: Old Campaigner
    text: Years on the road have left a reserve for bad days.
    grants: {Mettle: 1 + Level}
    actions:
      - name: Dig Deep
        cost: {Mettle: 1}
        duration: 1
        effects:
          - {modifies: Power rolls, add: 1 + Level}
  - name: Bar the Way
    when: is attacked
    cost: {Mettle: 1}
    effects:
      - {modifies: defense rolls, add: 1 + Level, once: true}
gear:
  - {name: Broadsword, rank: 1, roll: [Power, Swords], damage: 2, type: Slashing, bulk: 4, wielded: true}
  - {name: Scale coat, armour: 2, bulk: 9}
  - {name: Trail rations, bulk: 0.5, count: 4, consumable: true, does: [{restore: 1, pool: Energy}]}
purse: {Gold: 6, Silver: 14}
notes: |
  Guarded the causeway toll for twenty years, until somebody put its lantern out.

  An example written for Tablekeep, not official game content.
portrait: iVBORw0KGgoAAAANSUhEUgAAAIAAAACACAMAAAD04JH5AAAAJ1BMVEWOoreNl6ZxgZNmY2ZLVWM5QU2Rb13FpI/apH4uKCWxh2rKlHGKRSTVSKa7AAACdUlEQVR42u2a4ZKDIAyEhSC9Cu//vCe2Uls9CMqG3gz7T3RmvyYbZpQOQ1dXV1dXV1dXV9e/llJaK9XGWpMZowxpWQy9MY8Quqm9IIL6w35BEGiEHpOCFyHjDyfI+oMJGP5QAsXxH0dcEokHQCh/VgOQTTBcAIPxZyYAlwJmAnAp4PuPI8KfHUFUDAs6gOlBiT+iBwUzgJmDogggQlAUAUQI2NvgQ/U3w+YAZf6AMWgNUDiF9eewOUDhNlB/I+gA83s42Z0eXvt10oi35dvPTsv+TPv1W333LwOw97t9B1hXZACm+6xpCxBXZAAo2NEWIK7IANhgZ7cAcUUoA/T8ua8M0LYAAlPg3OcUPFeQAIo/hqAXdD4Axt86LoCzGAC/JziU8ygAHoHzIADlvZ/y/tP8GCaEASBbBLc8hATwNoHgrAcCDH7V9GRwbgoX69UUH8D4vwCyAgFYrj9mCGII8kJ9Km0OwA4Byp8bAlQEvgCAGQLgwVHjCDB7gOsAswfQoztGCZAFYJUAfHbZNIKsEsAPbzMpwCaAUQKJ0+vG/skm4BuQJhDyH9QfBFaiAVoTGUNH/mGdNPL0fjY3q/b+8RYIYmN+hPBxkyoz7NwXhW+ic+dnHd2tyKDNSdVBOG1fB+GS/XWEy/YXEar4nydQdeyDTm2RlX7+6SJU9T9BUNm/mKC6fyEBwL+IAOJfQFBx/t7FnUa6bnUs5t8qQA0IYjUB1oAgThNgDQhiNAFaAE4JgAkIyqYAXIB8CcAFyJcA7W8yfzCCdyDXA3gHcj2AbgIPpbcCvH86BAIRSIdAIALpEAhEIB2C5gAS/skUtgYQGYKPMfgF+mGEbifwSY0AAAAASUVORK5CYII=
