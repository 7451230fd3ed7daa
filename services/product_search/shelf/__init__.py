"""Candidate pool to cards: the steps that every path shares."""
