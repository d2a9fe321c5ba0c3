format: 1
name: Fen rules
extends: combined
options: {drama_die: 10}
