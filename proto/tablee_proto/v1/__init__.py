"""Version 1 of the internal RPCs. The build generates the stubs beside the protos."""
