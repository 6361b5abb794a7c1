"""Men on foot, and combined arms: the part that the terrain and soldier rules share."""
