"""`tablee new`: a small game to start from."""
