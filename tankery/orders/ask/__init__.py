"""Doubts as questions that are cheap to answer."""
