"""Playing a match: opening it, taking orders and rulings, resolving a turn, and taking one back."""
