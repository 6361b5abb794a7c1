# The classic preset is the game as written, and changes nothing.
rules: {}
