"""`tablee bench`: real games over the public protocol, on a fixed schedule."""
