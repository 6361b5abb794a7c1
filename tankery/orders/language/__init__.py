"""How a post is built: its words, its clauses, whom each addresses and in what mood."""
