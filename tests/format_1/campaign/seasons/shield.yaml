# The fixtures follow from what is here. `tankery season show` lists them.
format: 1
name: shield
began: "2026-12-25T07:26:30+00:00"
system: round-robin
twice: false
points: {win: 3, draw: 1, loss: 0, bye: 3}
tiebreaks: [head-to-head, knockout-difference, knockouts-for, lot]
lot: a1316af170c106f4  # drawn once, for ties that nothing else breaks

# The top seed first. Keep the order once a fixture has been played.
entrants:
  - Pear
  - Quince
