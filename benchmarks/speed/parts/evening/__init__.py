"""A busy evening: thousands of tables whose sockets behave as the pages do, and a restart in its midst."""
