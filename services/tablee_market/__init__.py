"""MonteMarket: prices as a pure function of seed, tick and listing."""
