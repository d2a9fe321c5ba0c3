# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Temper
  text: The body learns to shrug off one kind of harm. (Example, not official.)
  lock:
    options:
      Flesh: [{modifies: Body, add: 2}]
      Thought: [{modifies: Mind, add: 2}]
      Soul: [{modifies: Spirit, add: 2}]
