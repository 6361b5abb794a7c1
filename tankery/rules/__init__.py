"""The rules of the game. They are pure: no files, clock, printing or global random. Start at `turn`."""
