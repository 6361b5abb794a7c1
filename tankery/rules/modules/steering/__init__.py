"""Path finding for vehicles that cannot turn freely. The rule systems for vehicles share it."""
