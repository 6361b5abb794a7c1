"""What players see: reports in BBCode, and the map."""
