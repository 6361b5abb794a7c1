"""What a player wants, as a tile or as targets, from what that side knows.

wishes      the records that the grammar makes of a player's words
situation   what the driver knows, and where the things that he is told of lie
relations   the tiles that each wish allows
tiles       the one that a sensible driver takes
targets     the enemies that a description fits
"""
