"""Stores the players' plans, and makes their moves when the turn comes."""
