# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Weathered
  text: The fen tried to kill you one way, and will not manage it again. (Example, not official.)
  level: 1
  passive:
    - {resist: chosen, by: 1 + Level}
  lock:
    options: [Cold, Heat, Toxic]
