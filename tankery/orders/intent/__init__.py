"""What a player wants, as a tile or as targets, from what that side knows.

wishes      the records that the grammar makes of a player's words
situation   what the crew knows
marks       where the things that a wish names lie
relations   how well a tile meets each kind of wish
tiles       the one that a sensible driver takes
targets     the enemies that a description fits
"""
