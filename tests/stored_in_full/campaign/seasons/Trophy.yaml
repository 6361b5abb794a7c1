# The fixtures follow from what is here. `tankery season show` lists them.
format: 1
name: Trophy
began: "2026-12-25T13:59:54+00:00"
system: single
third_place: false
points: {win: 3, draw: 1, loss: 0, bye: 3}
tiebreaks: [head-to-head, knockout-difference, knockouts-for, lot]
lot: "4ef4536afd952cb0"  # drawn once, for ties that nothing else breaks

# The top seed first. Keep the order once a fixture has been played.
entrants:
  - Gulls
  - Crabs
