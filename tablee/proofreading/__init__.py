"""Finds the slips in a game's words, for its tests and for the workbench."""
