# An example written for Tablekeep, not official game content.
format: 1
ruleset: combined
name: Quill
training_limit: 2
xp: 3
frame: Plain
attributes: {Power: 1, Agility: 3, Constitution: 1, Intellect: 1, Awareness: 3, Willpower: 1, Control: 2, Focus: 1}
skills: {Archery: 3, Stealth: 2, Acrobatics: 2, Tracking: 1, Sleight of Hand: 1, Running: 1}
tiers: {Zeal: 3}
abilities:
  - name: Point Blank
    text: Shoots at arm's length without flinching.
  - name: Pinning Shot
    cost: {Energy: 1, Major Action: 1}
    ammo: Arrows
    roll: [Agility, Archery]
    defense: [Agility]
    body_parts: [both hands]
    target: other
    damage: Level
    type: Piercing
    does:
      - {give: Slow, stacks: 1 + Level, turns: 2}
gear:
  - {name: Reed bow, rank: 1, roll: [Agility, Archery], range: 40m, damage: 1, type: Piercing, bulk: 2, wielded: true, ammo: Arrows, tags: [Bow]}
  - {name: Eel knife, rank: 0, roll: [Agility], damage: 1, type: Slashing, bulk: 1}
  - {name: Oiled leathers, armour: 1, bulk: 4}
  - {name: Arrows, bulk: 0.1, count: 20}
purse: {Gold: 2, Silver: 27}
notes: |
  Knows every dry path through the fen, and sells the wrong ones to tax collectors.

  An example written for Tablekeep, not official game content.
portrait: iVBORw0KGgoAAAANSUhEUgAAAIAAAACACAMAAAD04JH5AAAAHlBMVEXE05myw4xOXDqklGc2VDBfbEZ0il2TdVDFjWMkIyJrEUwTAAAC90lEQVR42u1a27LjIAw7QAjp///wNrvtCXfs2CKzM+ix01aqLDtO6M/PwsLCwsLC/w1jrXmS321vuIf5H1Tgtw/8I/Tml/8ZBcZuEeZH0WwZJiso+CcrqPBPVVDln6igwT9NQZN/lgLbFmBn8PutgwkTad+62NH8bhsAfGUyI350EO1YADSI+5gfGoNhANAxoPFvG4qfVABgEQgdgO0EQgdAO4GYQFgOGQXAFIGcQFAOmQboW1AxwPrgjjdc8JV8KltQGODDkSB4rAWZAf6owCMtGNOXEjT54xlg3dGEi8OgOQui7w1HFyFSijCg9/MLE/QsuB4EjOiTJKityIZof1EGrU50PP5LgVYNPp5aKv9xWNUaGE4A0hjo1GDnVuCqgc409PcF6NSg0gPh9coK4l+vUApQGceuFPDmT/iKV34FaPTBXgrwJ13SFPZ8xZcCNEJgJQ4oXA+uVSQkPzibCukr1yVJ3ojXhejGHNAIwbUL8SehSgiiLYcuINqexALiFYfKH20l4kkQr8PkEMS7oTSFyTbIj4A8hck+zo+APIXJpk2sQfoZoYD0potvgHgWJl9GuyKH9DMy/vyekG2AtA1yAYQUeFUBxXOZYRFC/glZH5YPhpgF0BcwmEZWWUDtwQiPXziJascjlsUvnETV8xnL4UcIaPRCqL8XIqBmQutJrkxA8/kwof++WpeAJWAJWAIwAoq7pOaREmYUl1eDMFlAcTGwkwXk62n7jbKFpHNW5mn8OAHnoVVwb4TqoZWSANZxaR3aW/FkAWZnHFlX67SL7oyckP6vBIEFzPPiFu7G0Cj8/I8Jt8qgYb+kDEr23y6DMj9bgTo/UwGAn6VAYf7VQE6iXv+lIHejl3PVQdxNQAU4QSoCqgAnSEWAdMAXhE5g/2GIh7EFUAMIFoANGFsANmBsAbAF/mFwqwivwKgGwCH0RX8Ywabwhf48xvP3z3AmRKAfggkR6IcAPgVO9CbBhAz2UwgfQyd6o2gGf68NpjRB1gZ/ABJpiSBXxfsFAAAAAElFTkSuQmCC
