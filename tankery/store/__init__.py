"""Where a match is kept: its turns, its state file, its secrets and its rulings."""
