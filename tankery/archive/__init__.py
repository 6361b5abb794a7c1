"""A campaign's history as the public may know it: the static site, and the log."""
