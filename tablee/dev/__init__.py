"""`tablee dev`, the workbench: one table of a game that is being written, with all its screens.

The gateway, the session service and the market run in one process, around a store in memory. The
game's code runs only in a worker process, which each save replaces. Start at `workbench.py`.
"""
