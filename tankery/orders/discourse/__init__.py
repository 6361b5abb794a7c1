"""A post as a whole: which clauses count, whose they are, what corrects what, and what is left."""
