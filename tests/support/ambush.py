"""An encounter that uses every key, for the Combined examples."""

AMBUSH = """\
# Keep this remark.
name: Bell ambush
creatures:
  - {sheet: bestiary/fen-raider.yaml, count: 2}  # on the planks
  - {sheet: bestiary/marsh-rat.yaml, count: 3, shared: true, arrives: 2}
  - {sheet: bestiary/mire-lurker.yaml, hidden: true, arrives: 3}
environments: {Fog: 2}
loot:
  gear:
    - Drowned bell  # it still rings
    - {name: arrows, count: 5}
    - Carved charm
  purse: {Gold: 12, Copper: 1}
xp: 3
"""


def write_ambush(folder, text=AMBUSH):
    """Each raider also carries 2 Silver."""
    raider = folder / "bestiary" / "fen-raider.yaml"
    if "purse" not in (sheet := raider.read_text(encoding="utf-8")):
        raider.write_text(f"{sheet}purse: {{Silver: 2}}\n", encoding="utf-8")
    path = folder / "encounters" / "bell-ambush.yaml"
    path.write_text(text, encoding="utf-8")
    return path
