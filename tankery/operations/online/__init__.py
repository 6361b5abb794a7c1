"""Fetching from the forum, posting to it, and tending a match there."""
