"""Lists of tables and of results, answered without loading any table."""
