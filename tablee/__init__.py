"""The `tablee` command line."""
