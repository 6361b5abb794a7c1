"""Looking at a match, or ahead. Nothing here changes it."""
