# An example written for Tablekeep, not official game content.
format: 1
ruleset: combined
name: Ilsabet
training_limit: 3
xp: 3
frame: Plain
attributes: {Power: 0, Agility: 2, Constitution: 1, Intellect: 2, Awareness: 1, Willpower: 2, Control: 3, Focus: 2}
skills: {History: 2, Insight: 1, Medicine: 1, Persuasion: 1}
domains: {Fire: 2, Water: 1}
tiers: {Zeal: 1}
abilities:
  - name: Cinder Dart
    tags: [Spell]
    text: A thrown spark that keeps burning where it lands.
    cost: {Energy: 2, Major Action: 1}
    roll: [Control, Fire]
    defense: [Agility]
    body_parts: [one hand, voice]
    target: other
    damage: 1 + Level
    type: Heat
    duration: 2
    effects:
      - {damage: Level, type: Heat}
  - name: Clinging Mist
    tags: [Spell]
    cost: {Energy: 1, Minor Actions: 1}
    body_parts: [one hand]
    target: other
    duration: 1 + Level
    upkeep: Focus
    effects:
      - {modifies: Movement, divide: 2}
  - name: Lantern Oath
    text: Sworn once, to one flame.
    lock:
      options:
        Hearth: [{modifies: Grit, add: 2}]
        Beacon: [{modifies: Awareness rolls, add: 1}]
        Candle: [{modifies: Energy, add: 2}]
      chosen: [Candle]
gear:
  - {name: Ash staff, rank: 0, roll: [Agility], type: Crushing, bulk: 2, wielded: true}
  - {name: Book of tides, bulk: 1}
purse: {Gold: 11, Silver: 3, Copper: 20}
notes: |
  Keeps the marsh lights burning, and would like to know who else has been lighting them.

  An example written for Tablekeep, not official game content.
portrait: iVBORw0KGgoAAAANSUhEUgAAAIAAAACACAMAAAD04JH5AAAAJ1BMVEXww4nmuoPHm2+rclRuWUhnSDZRMistJSaJWTskHCKVNCmiNyqsSTada39VAAADGElEQVR42u2a65aqMAyFh9KmRXj/5z2go/QWGkwCc9bq/qmM+yM7TYvOz09XV1dXV1dXV1dX1/+qwYzWAXgP4OxohmvdTYApEwRzmf3opqrceM3dw4QK9Ksw2OlQVrkZjJ8a8qpFaPvrEoxt+01qvWho/tOkVANK/TVTGMj+K4HGWnB0/3UmyfsTG1CtEc8EoBICNgABG8xW1h9bgT4ErDSyKwErgAsBa07REgy4P04g2QVIASA8hbSBYAmQJfDrjxEILgRz7I8RyLWhbfgjBGIZVBNwIVGtE8UyqExhn/mvBBVKqXlcJgChojIGqQx88/aRIngZf0O5/XoRZNbBSLVfZVMEmSaIWwBsaChBkGmCzydi2eO9ABL+A6349V6QmASfHiTefzKWJLpwrAA4n8eRvvIBkOhCWwK4oiCucoFUF7oSAIqWyF7Z/0YAwHMqIDAL99OYS244WxPpK/veyF8GO0BiWQwkm+GIAZg6AHEOCKzDHcDTASS3o2grIk+i6HjEHwTR3ZAziPajwAaI9kJyBtHBhD+J4tPm+RYQmEQxADEDEAWIP42YQXw05J8IkjMWaR0kjwjCAKQSeFmA9KhN6IL0WMrfjbKzfjOE7BmNDzBlH3gqgFXSAK0QiuczcYBjgsJfvAemU49mOgB4H9Su1QBAHpFc9VIVgGoRkAuVACob49QBlACAByC8G94B4HgAskeyWwAsD4B/Kv6rAOVXtVoAtZ/rPJQ74vbvHJVL+Y9mGQCAe8ybcoDniw+X/4omCgDw8n5qSf2X/Z1HDMEHeD+eg5tTLYj/U+7NIPT9QOGeIiy1d18MfIBhtX/MX+kBIt8RwXfuLwEbwHDsN/EyMAvXf+2U7xGGkW+/afwyB4nb5xSBnX6sLwiEyv+J4Wb/0wTi/icJFPxPEYj23y5yJw46/vNMnQdi6z/XcmsAm0ghqAWwiRKCygp4i7ASVAtAKYFqAQglUC5AuwTKBWiXQG0GvNWYBeoJtDJQT6CVgXoCjQwuSOA4A8VtYJf5ywAX9OBxF17Qg8ddeDvAFf7zfPMqzNbhPx4xBCnd5WcDAAAAAElFTkSuQmCC
