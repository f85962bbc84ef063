"""Tables in memory: their viewers, their bots and their clocks."""
