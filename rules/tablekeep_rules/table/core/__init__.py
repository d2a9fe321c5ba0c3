"""What every mechanic stands on: the state, a step under way, events and secrecy."""
