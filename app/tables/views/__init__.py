"""What each viewer may see of a table, and the patches between two versions of that."""
