"""What a clause tells a unit to do."""
