"""The link to a table's call, which only those who sit there are shown."""
