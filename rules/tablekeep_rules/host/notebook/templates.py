"""What a new page starts with, by its kind."""

TEMPLATES = {
    "Page": "",
    "Place": """\
> What the party sees on arriving. A quote has its own button, to show it to the players.

## Who is here

Type two square brackets to link to a page, a creature, an encounter or a table.

%% What stands between these signs is never shown to the players. %%
""",
    "Person": """\
> How they look and speak. A quote has its own button, to show it to the players.

**Wants:** what they are after. Type two square brackets to link to their sheet.

%% **Hides:** what stands between these signs is never shown to the players. %%
""",
    "Scene": """\
> Words to read aloud. A quote has its own button, to show it to the players.

## What happens

Dice such as 2d6 roll when clicked. Type two square brackets to link to an encounter,
and a click starts it.

%% What stands between these signs is never shown to the players. %%
""",
    "Table": """\
| d6  | Result |
|-----|--------|
| 1-3 | Something common |
| 4-5 | A row can hold links, and dice such as 1d4 |
| 6   | Something rare |
""",
}
