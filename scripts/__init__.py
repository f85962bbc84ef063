"""Tools for working on the code."""
