"""What a clause means here and now: the nodes of its tree as acts, or as doubts."""
