"""A club's game nights: their times, who comes, reminders, and seating those who came."""
