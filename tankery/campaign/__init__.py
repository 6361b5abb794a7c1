"""The files that a GM writes by hand: reading them, checking them, and opening a match from them.

YAML       yaml_reader -> convert (with scalars) -> document; yaml_writer and editor write it
campaign   entries gives each file's keys; load joins settings, house_rules, catalogue and roster
a match    opening joins maps, deployment and zones into the first state
its state  state_file writes it, state_reading reads it back, edits says what the GM changed
"""
