"""Franchises: open shops around a city, grow them into chains, and trade on MonteMarket."""

from tablee_franchises.game import Franchises

GAME = Franchises()
