"""A turn processor for play-by-forum tank games."""
