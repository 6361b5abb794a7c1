"""Momentum: speed that must be built up, turns that must be paid for, bogs, and turrets that take time."""
