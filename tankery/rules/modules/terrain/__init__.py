"""Ground as men on foot find it, squads in coherency, and close combat."""
