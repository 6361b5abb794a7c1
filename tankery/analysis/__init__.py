"""What the rules imply: the balance of a match, bots to play it, and simulations of it."""
