format: 1
name: Ford rules
extends: combined
pools: {Movement: 6}
