"""Decides who sits with whom, and makes those tables."""
