"""A club's seasons: leagues with a schedule, standings and a champion."""
