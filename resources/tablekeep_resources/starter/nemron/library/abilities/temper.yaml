# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Temper
  text: The body learns to shrug off one kind of harm. (Example, not official.)
  level: 1
  lock:
    options:
      Flesh: [{modifies: Body, add: 1 + Level}]
      Thought: [{modifies: Mind, add: 1 + Level}]
      Soul: [{modifies: Spirit, add: 1 + Level}]
