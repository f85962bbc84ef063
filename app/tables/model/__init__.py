"""A table as plain data, and the commands and events that concern it."""
