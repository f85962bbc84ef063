"""How each version of a table is stored, and read back."""
