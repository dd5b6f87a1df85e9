"""Puzzles: one decision at a time, and then its reason."""
