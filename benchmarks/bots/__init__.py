"""Matches of today's bots against the hard bot of 0.1.0, other searches and scripted habits."""
