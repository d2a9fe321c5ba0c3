{name: Bo, kind: npc}
