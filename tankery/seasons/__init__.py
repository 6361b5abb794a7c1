"""Seasons: fixtures and tables, worked out afresh from results, and crews that last between matches."""
