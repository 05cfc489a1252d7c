"""The session service: lobby, seats, ordering, timers and expiry. The only writer."""
