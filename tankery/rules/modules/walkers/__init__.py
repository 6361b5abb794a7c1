"""Walkers: vehicles on legs, which squat, wade, stumble, fall and fight hand to hand."""
