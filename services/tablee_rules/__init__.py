"""The rules service: a state and an input give a new state and events, or a refusal."""
