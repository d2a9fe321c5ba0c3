# An example written for Tablekeep, not official game content.
format: 1
ruleset: combined
name: Corvin Tull
alias: Masked boatman
kind: npc
attributes: {Power: 2, Agility: 2, Constitution: 2, Intellect: 2, Awareness: 2, Willpower: 1}
skills: {Swords: 2, Swimming: 2}
gear:
  - name: Toll sword
    text: The crest has been filed off the pommel. (Example, not official.)
    rank: 2
    roll: [Power, Swords]
    damage: Level
    type: Slashing
    bulk: 4
    price: 20 Gold
    wielded: true
purse: {Silver: 14}
notes: |
  Takes the toll at the ferry house by day, and a heavier one by night. Gives up once he is badly hurt.

  An example written for Tablekeep, not official game content.
portrait: iVBORw0KGgoAAAANSUhEUgAAAIAAAACACAMAAAD04JH5AAAAJ1BMVEWooIlza1oyLCQsJh2imoRNQDBpXk2Zi3VDPDCJd2LJoHzBoIDInnv2tWRJAAADHklEQVR42u2a25KDIAyGBQlI1/d/3kXcWU8BgiQ6bc3FdmuH/l9zQCR03WOPfY0prbW6FaDv+wfgOwEMANgVgA3vzaUAQRhWABBe3QPwADwAD8AD8HUAg/d+EobwOtwBsDcmAOdUNJf9PgMHfYbbsVF2WH/lYFXyS9UBoHld4gBxaw8JRzgbLebA/G9jBHD5HMK/IziWZMb2GbPp6DIBGOizBtlUaAdwQ18wnQoDC4Ap6oeCSPiABcCW9UMeyAEoin5KhgHAaBqARoPAAEB0QEKHAYCQgX95KAPgqPr43a4dgFQC6UJoByBHAI9BM4Ch6/c9UgfNAL4GwAsAVKQAmgTNAFADAJ8IUFEEaBk0AxBvBLPpjwSoMgGArnuRDRv9ADwA7QA/i4DXWm0lldZ+eTcKA8S1kV/rx1ul+3/7IwwQb4x2DbC7IgPQbX/v0QPLFWw0J8AYfrAd1wC7K9IAQXAjf7giD/Cd80A3UvWxaeAD1gO3L8luX5aTH857XOn9n4wqns7R5/P3fzq+f3/g9h0S+lSksdEMAOQYoFuVDADkGKDbxRw7pcQndEAHf8JWLXEqGPCxLAAkF6j02PaGBSELIDGUqWNSnAtkOyaEIKjcSI6uWalplUVnadtlK2EQb9vl00BnOpd8Z8nSBPqKzmmXbh4O2Z4w52k6vH1aaMrzHudD7sy2MIQRwDiv1C4Mg1LeZV3AA2Ccmg4kBhs3TrDjfNWqJEU7wCIepcblHAG4cf0JDtEIYPxK4o/g5eatIfcaDx/6A0MTgNsLRAtR99aGPwr7dH9Q4zyA8XDSNm44C2DUWfnoJNMI0Ca/QTgF4FrlJ3OnAYxtV59sPlpTD8Dy8xcnVAOczn3MfD1Ac/ZtTdUCMOsHgjoAdv2QijUAAvoAmg7AmP9bAiKAkH4gIAIwzT9HG2gAIgkwW2ndGM3I6QNQDnOKBYDoArEMpLpA1AEEF4hmwGSlM82CJTBbqRKl9QHy+sIpOFk+DcUjUIqBcA1Mlq0D8RqYLFcHF6RAPgkuSIF8ElyQAvkkuB3gCv3cVHRJEeTK4JIi2JXBL07Qc/tnL6OcAAAAAElFTkSuQmCC
