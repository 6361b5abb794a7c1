"""What was said to a unit, put together as one order and checked against the map and the rules."""
