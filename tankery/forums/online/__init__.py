"""Talking to a forum as its GM's browser would. Nothing here is imported until an address is given."""
