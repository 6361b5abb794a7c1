# How this match opens. `tankery start` copies all of it into state.yaml; after that, edit that file instead.
# For another match, copy this file into a new folder under matches/, or use `tankery match new`.
format: 1
name: First match
map: meadow                  # maps/meadow.yaml; or {size: 12x12} for open ground

victory:
  mode: elimination          # elimination; flag (knock out the flag tank); or hold
  turn_limit: 20
  # tiles: [the bend]        # with hold: the ground to hold

# The units that take part. For `mode: flag`, add `flag: true` to one unit of each team.
# To let the players place their own tanks in their first posts, replace this section with
#   zones: {Red: south, Blue: north}
deploy:
  Rowan: {at: B12, facing: N}
  Rascal: {at: L12, facing: N}
  Bishop: {at: K1, facing: S}
  Bramble: {at: A1, facing: S}

# rules:                     # for this match only
#   fog: true
