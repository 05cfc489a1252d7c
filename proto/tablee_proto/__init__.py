"""What the services agree on: the protos, their stubs and a few shared definitions."""
