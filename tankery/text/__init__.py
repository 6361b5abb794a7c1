"""Text as people write it: encodings, names, dates and times, and small helps with English."""
