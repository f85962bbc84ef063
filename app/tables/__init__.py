"""Tables: their data and rules, their journal, the tables in memory, and their routes and sockets."""
