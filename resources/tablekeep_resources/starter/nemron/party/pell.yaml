# An example written for Tablekeep, not official game content.
format: 1
ruleset: nemron
name: Pell
xp: 3
frame: Plain
attributes: {Power: 1, Agility: 3, Constitution: 1, Intellect: 1, Awareness: 2, Willpower: 1, Control: 2, Focus: 1}
skills: {Firearms: 2, Stealth: 2, Deception: 1, Acrobatics: 1, Trapping: 1, First Aid: 1, Contortion: 1}
abilities:
  - name: Point Blank
    text: Fires at arm's length without flinching.
  - name: Bag of Tricks
    grants: {Tricks: 2 + Level}
    actions:
      - name: Smoke Pellet
        cost: {Tricks: 1, AP: 1}
        duration: 1
        effects:
          - {modifies: Agility rolls, add: 1 + Level}
      - name: Patch Up
        cost: {Tricks: 1, AP: 2}
        target: other
        does:
          - {heal: 1 + Level + First Aid}
gear:
  - {name: Wheellock, rank: 1, roll: [Agility, Firearms], range: 20m, damage: 2, type: Ballistic, wielded: true, ammo: Cartridges, tags: [Shot]}
  - {name: Pocket mirror, text: An item to distract with.}
  - {name: Padded coat, armour: 1}
  - {name: Cartridges, count: 12}
purse: {Gold: 3, Silver: 8}
notes: |
  Sets the blasting charges, and distracts whoever is about to hit a friend.

  An example written for Tablekeep, not official game content.
