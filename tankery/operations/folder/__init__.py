"""The campaign's folder as a whole: checking it, copying it, and naming what goes in it."""
