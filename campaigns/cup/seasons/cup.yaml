# The fixtures follow from what is here. `tankery season show` lists them.
format: 1
name: Eight Schools Cup
system: single               # round-robin, single, double, swiss or melee
third_place: true

# The top seed first. Keep the order once a fixture has been played.
entrants:
  - Saltmarsh High
  - Eisenbach Gymnasium
  - Birch Valley Lyceum
  - Prairie Tech
  - Lycée Vauban
  - Kitakaze Girls' School
  - Collegio San Marco
  - Fjellheim College
