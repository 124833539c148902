"""What every layer shares: refusals, limits, dice, words, and the shapes of requests and replies."""
