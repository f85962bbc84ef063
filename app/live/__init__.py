"""Tables in memory: one writer each, their viewers, their bots, and when they leave."""
