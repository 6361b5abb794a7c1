"""Checking that a match was played fairly, from its records or from its reports."""
