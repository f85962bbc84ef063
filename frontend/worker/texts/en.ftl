title = The server is out of reach
text = You may be offline, or the server may be resting. Your games are saved, and this page keeps trying.
retry = Try again
