"""A GM's own rules at work. `tankery.records.effects` has the data that they are written in."""
