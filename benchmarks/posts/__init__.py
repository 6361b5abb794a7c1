"""Model-written, model-labelled posts, and the scorer that runs the order reader on them."""
