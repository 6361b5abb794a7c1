"""The last check of a post: all that it mentions is in its orders, or has a plain reason not to be."""
