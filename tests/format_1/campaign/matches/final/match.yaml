# Until the match starts, change anything here. `tankery map` draws it as it would open.
format: 1
name: "Round 1: Pear v Quince"
season: shield
fixture: R1-1
map: orchard
victory: {mode: elimination, turn_limit: 30}
teams: [Pear, Quince]
zones: {Pear: south, Quince: north}
