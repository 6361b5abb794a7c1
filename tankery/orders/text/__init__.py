"""A post as words, and all that each word may stand for."""
