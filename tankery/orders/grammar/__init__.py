"""The language of orders: `orders.grammar` states it, and `parser` builds the nodes of `tree` by it."""
